#!/usr/bin/env bats
# --resume.
# shellcheck disable=SC2154 # bats' run sets stderr
load helpers

SWEEP=(--op mul --lambda '64,128,256' -o out.csv)

sweep() {
    quick "${SWEEP[@]}" "$@"
}

outline() {
    cells op lambda impl date
}

# A finished run of three cases of three rows, from long ago.
finished() {
    sweep "$@" | sed -E 's/,[0-9]{4}-[0-9-]*T[0-9:]*Z,/,2020-01-01T00:00:00Z,/' >whole
    rm out.csv
}

@test "with no file it just starts, and with a finished one it measures nothing" {
    sweep --resume >first
    sweep --resume >second
    cmp first second
    cmp first out.csv
    [ "$(echo out.csv*)" = out.csv ]
    refused '-o FILE' tmbench --resume
}

@test "a file that is cut anywhere in a case is finished as one run" {
    finished
    local start
    start=$(head -4 whole | wc -c)
    for size in "$start" $((start + 9)) $(head -5 whole | wc -c) $(($(head -7 whole | wc -c) - 1)); do
        head -c "$size" whole >out.csv
        sweep --resume >stdout
        cmp out.csv stdout
        cmp -n "$start" out.csv whole
        diff <(outline <out.csv) <(outline <whole)
    done
}

@test "a cut inside a label of several lines is no obstacle" {
    finished --label $'two\nlines'
    head -8 whole >out.csv
    sweep --resume --label $'two\nlines' >/dev/null
    [ "$(tmbench table --format json out.csv | grep -c '2020-01-01')" = 9 ]
}

@test "a killed run beside an earlier file is finished, and takes its place" {
    local command=(tmbench --op mul --budget 1ms --lambda 64..263+1 -o out.csv)
    sample >out.csv
    # Nothing reads the pipe, so the run cannot end however late it is stopped.
    mkfifo pipe
    "${command[@]}" 1<>pipe 3>&- &
    local pid=$!
    for _ in {1..1000}; do
        grep -qs openssl out.csv.partial-* && break
        sleep 0.01
    done
    kill -STOP "$pid"
    run "${command[@]}" --resume
    kill -KILL "$pid"
    wait "$pid" || true
    [[ $status == 2 && $output == *'still writing'* ]]
    head -4 out.csv.partial-* >start
    "${command[@]}" --resume >/dev/null
    head -4 out.csv | cmp - start
    [ "$(cells lambda <out.csv | uniq | xargs)" = "$(echo {64..263})" ]
    [ "$(cells date <out.csv | uniq | wc -l)" = 1 ]
    sample | cmp - out.csv~
    [ "$(echo out.csv*)" = 'out.csv out.csv~' ]
}

@test "another sweep, seed, machine or build is refused, and nothing changes" {
    finished
    head -c -9 whole >out.csv
    refused 'another sweep' sweep --resume --lambda 512
    refused 'another sweep' sweep --resume --impl gmp
    refused 'another sweep' sweep --resume --budget 2ms
    refused "seed '1'" sweep --resume --seed 2
    refused 'commit' sweep --resume --commit other
    refused 'another shard' sweep --resume --shard 1/2
    head -c -9 whole | cmp - out.csv
    sed "s|$(cells cpu <whole | uniq)|Other|" whole >out.csv
    refused "cpu 'Other'" sweep --resume
    printf 'shopping list' >out.csv
    refused 'out.csv:1: ' sweep --resume
    [ "$(cat out.csv*)" = 'shopping list' ]
}

@test "resuming costs no foreign file, and no note at the end" {
    finished
    { head -4 whole && printf 'go on tomorrow'; } | tee before >out.csv
    refused 'out.csv:5: the last row has text that tmbench did not write' sweep --resume
    cmp out.csv before
    sample >out.csv
    head -4 whole >out.csv.partial-abcdef
    echo 'my thesis' >out.csv~
    refused 'will not replace' sweep --resume
    [ "$(cat out.csv~)" = 'my thesis' ]
}

@test "a file from a spreadsheet is finished in its own form" {
    finished
    head -4 whole | sed 's/^/note,/; s/$/\r/' >out.csv
    sweep --resume >/dev/null
    [ "$(grep -c $'\r$' out.csv)" = 10 ]
    tmbench table --format csv out.csv | outline | diff - <(outline <whole)
}

@test "a sorted file loses no row, with or without its last line end" {
    finished
    { head -1 whole && sed 1d whole | sort -t, -k7; } >sorted
    head -c -1 sorted >out.csv
    sweep --resume | sort | diff - <(sort whole)
    head -c -1 sorted | cmp - out.csv
    sed 's/$/,note/' sorted | head -c -1 | tee before >out.csv
    refused 'or the line end after it' sweep --resume
    cmp out.csv before
}

@test "a case is measured again if all its rows are deleted, and refused if some are" {
    finished
    sed 3d whole | tee before >out.csv
    refused 'lacks a row of mul λ=64' sweep --resume
    cmp out.csv before
    sed 2,4d whole >out.csv
    sweep --resume | outline | diff - <(outline <whole)
}

@test "a resumed part enters the history once, and whole" {
    finished --shard 1/2
    head -5 whole >out.csv
    sweep --shard 1/2 --resume --history h.csv >/dev/null
    sweep --shard 1/2 --resume --history h.csv >/dev/null
    cmp h.csv out.csv
    diff <(outline <h.csv) <(outline <whole)
}

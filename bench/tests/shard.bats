#!/usr/bin/env bats
# --shard, and the merging of parts.
# shellcheck disable=SC2154 # bats' run sets stderr
load helpers

SWEEP=(--op 'exptmod,mul' --lambda '64,128,256' --k 32 --modulus 'odd,even')

part() {
    quick "${SWEEP[@]}" --shard "$@"
}

# The counts of products depend on the operands.
outline() {
    cells op modulus lambda k impl algo squarings multiplications shard
}

# dated YEAR <CSV
dated() {
    sed -E "s/,[0-9]{4}-[0-9-]*T[0-9:]*Z,/,$1-01-01T00:00:00Z,/"
}

three_parts() {
    for i in 1 2 3; do
        part "$i/3" | dated "202$i" >"$i.csv"
    done
}

@test "the parts merge into the whole, in its order and with its operands" {
    three_parts
    run -0 --separate-stderr tmbench table --format csv 3.csv 1.csv 2.csv
    [ -z "$stderr" ]
    outline <<<"$output" | diff - <(quick "${SWEEP[@]}" | outline)
    [ "$(cells date <<<"$output" | uniq)" = 2021-01-01T00:00:00Z ]
    cat 2.csv 3.csv 1.csv | tmbench table --format csv - | diff - <(echo "$output")
    [ "$(tmbench table ./?.csv | grep -c 2021-01-01)" = 1 ]
}

@test "GNU parallel runs the parts" {
    parallel --version 2>/dev/null | grep -q GNU || skip 'needs GNU parallel'
    HOME=$PWD parallel -j2 tmbench --budget 1ms "${SWEEP[@]}" --history h.csv --shard {}/4 \
        ::: 1 2 3 4 >all.csv
    quick "${SWEEP[@]}" | outline >whole
    tmbench table --format csv all.csv | outline | diff - whole
    tmbench table --format csv h.csv | outline | diff - whole
}

@test "cheap cases are shared evenly, and a dear one gets a part to itself" {
    for i in 1 2 3; do
        [ "$(part "$i/3" | cells op modulus lambda | uniq | wc -l)" = 3 ]
    done
    [ "$(quick --op exptmod --impl gmp --lambda 64..68+1,2048 --k 1024 --shard 2/2 |
        cells lambda | uniq | xargs)" = '64 65 66 67 68' ]
}

@test "an empty part is no fault, and is not missed" {
    for i in 1 2 3; do
        quick --op mul --lambda 64,128 --shard "$i/3" -o "$i.csv" --history h.csv >stdout
        cmp stdout "$i.csv"
    done
    run -0 --separate-stderr tmbench table --format csv ./[123].csv
    [ -z "$stderr" ]
    [ "$(cells lambda <<<"$output" | uniq | xargs)" = '64 128' ]
    [ "$(quick --op mul --lambda 64 --shard 2/2 --format json)" = '[]' ]
}

@test "a missing part and a part given twice are named" {
    three_parts
    run -0 --separate-stderr tmbench table 1.csv 3.csv
    [[ $stderr == *'part 2/3 is missing' ]]
    run -0 --separate-stderr tmbench table --format csv 1.csv 2.csv 2.csv 3.csv
    [[ $stderr == *'part 2/3 is given twice'* ]]
    [ "$output" = "$(tmbench table --format csv ./?.csv)" ]
    dated 2030 <2.csv >again.csv
    run -0 --separate-stderr tmbench table --format csv ./?.csv again.csv
    [[ $stderr == *2030*'part 2/3 is given twice'* ]]
    [ "$(cells date <<<"$output" | uniq | wc -l)" = 2 ]
}

@test "a sweep that was run twice is two runs" {
    three_parts
    cat ./?.csv | dated 2030 >again.csv
    run -0 --separate-stderr tmbench table --format csv ./?.csv again.csv
    [ -z "$stderr" ]
    [ "$(cells date <<<"$output" | uniq | cut -c1-4 | xargs)" = '2021 2030' ]
}

@test "parts of different origin stay apart, with the reason" {
    part 1/2 | dated 2021 >1.csv
    part 2/2 --seed 9 >seed.csv
    part 2/2 --commit other >commit.csv
    part 2/2 --impl gmp >sweep.csv
    part 2/2 | awk -F, -v OFS=, 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == "cpu") at = i }
                                 NR > 1 { $at = "Other" } 1' >cpu.csv
    for column in seed commit sweep cpu; do
        run -0 --separate-stderr tmbench table --format csv 1.csv "$column.csv"
        [[ $stderr == *"differ in their $column are not merged"* ]]
        [ "$(cells date <<<"$output" | uniq | wc -l)" = 2 ]
    done
}

@test "a shard that a spreadsheet took for a date is refused" {
    part 1/2 | sed "s|'1/2|02-Jan|" >1.csv
    refused "1.csv:2: shard is '02-Jan'" tmbench table 1.csv
}

@test "compare merges the parts within each side" {
    three_parts
    cat ./?.csv >old.csv
    run -0 --separate-stderr tmbench compare old.csv old.csv
    [[ $stderr != *part* ]]
}

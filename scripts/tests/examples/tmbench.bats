#!/usr/bin/env bats

load helpers

# examples HEADING: the displays in that section of tmbench.1, as plain text.
examples() {
    awk -v heading="$1" '
        /^\.S[hs] / { in_section = substr($0, 5) == heading }
        /^\.Ed/ { inside = 0 }
        in_section && (inside || sub(/^\.Dl /, "")) { sub(/\\e$/, "\\"); print; found = 1 }
        /^\.Bd -literal/ { inside = 1 }
        END { exit !found }' "$TOP/man/tmbench.1"
}

needs_valgrind() {
    "$BUILD/tmbench" count --op mul --lambda 64 --impl tmath &>/dev/null ||
        skip 'Valgrind is missing, or cannot run this build'
}

@test "every section that has an example is tested here" {
    while read -r heading; do
        if examples "$heading" >/dev/null; then
            grep -qF "examples '$heading'" "$BATS_TEST_FILENAME"
        fi
    done < <(sed -n 's/^\.S[hs] //p' "$TOP/man/tmbench.1")
}

@test "the closing examples run" {
    needs_valgrind
    examples 'EXAMPLES' | bash -e >/dev/null
    [[ -s pictures/index.html && -s trends/index.html ]]
}

@test "the examples of shards give the whole suite, and a part of it" {
    examples 'Histories, shards and resuming' | SLURM_ARRAY_TASK_ID=3 bash -e >/dev/null
    [[ $(grep -c '^1,' all.csv) == $(tmbench --suite ci | grep -c '^1,') ]]
    grep -q '3/8' part3.csv
}

@test "the gnuplot scripts run by hand" {
    cp "$TOP"/scripts/gnuplot/*.gp .
    tmbench --op multiexp,mul,sqr --lambda 64,128 --k 16,32 --algo auto,separate,yll >results.csv
    kernel=$(tmcalc --version | sed 's/.*kernel: \(.*\))/\1/')
    for commit in one two; do
        tmbench --op mul --lambda 2048 --commit $commit --history history.csv
    done
    examples 'Pictures' | sed "s/kernel=adx/kernel=$kernel/" >commands
    while read -r -a command; do
        rm -f picture.*
        "${command[@]}"
        [[ -s ${command[4]} ]]
    done <commands
}

@test "two builds are compared" {
    cp "$BUILD/libtmath.so" old.so
    cp old.so new.so
    examples 'Comparing two builds' | grep '^tmbench' | bash -e | grep PASS
}

@test "instructions are counted" {
    needs_valgrind
    examples 'Counting instructions' | bash -e >/dev/null
    grep -q '^1,mul,256,' counts.csv
}

@test "a tuned file builds, and has the form that is shown" {
    examples 'Tuning' | sed "s|^make|& -s -f '$TOP/Makefile' BUILD=out out/obj/release/lib/kernel/thresholds.o|" |
        MAKEFLAGS='' bash -e
    examples 'The threshold file' | grep -o '^THRESHOLD[A-Z_]*([a-z_1]*\|^THRESHOLDS_END' >shown
    [[ $(grep -cFf shown mine.def) == $(wc -l <shown) ]]
}

@test "mandoc finds no fault in any page" {
    run -0 mandoc -Tlint "$TOP"/man/*
    [[ -z $output ]]
}

#!/usr/bin/env bats
# The demo's own steps, with mock programs: a real race is too long for a test.

load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir 'a build'
    write_program 'a build/tmcalc' 'echo an answer'
    # shellcheck disable=SC2016 # the mock expands these
    write_program 'a build/tmbench' 'set -e
        if [[ $1 == plot ]]; then cp "$2" "${!#}/index.html"; else echo row >"${!#}"; fi'
}

@test "it shows each command, plots the race just run, and says where the picture is" {
    "$TOP/scripts/demo" 'a build'
    run -0 "$TOP/scripts/demo" 'a build'
    expect_in_output "\$ 'a build/tmcalc' '2^127 - 1'"$'\nan answer'
    expect_in_output "open $PWD/a build/demo/index.html"
    [[ $(<'a build/demo/index.html') == row ]]
}

@test "it leaves an earlier file to tmbench, which replaces only its own" {
    mkdir 'a build/demo'
    echo mine >'a build/demo/exptmod.csv'
    write_program 'a build/tmbench' 'exit 2'
    run -2 "$TOP/scripts/demo" 'a build'
    [[ $(<'a build/demo/exptmod.csv') == mine ]]
}

@test "a program that fails ends it" {
    write_program 'a build/tmbench' 'exit 1'
    run -1 "$TOP/scripts/demo" 'a build'
    [[ $output != *index.html* ]]
}

@test "without the programs it says how to build them" {
    run -2 "$TOP/scripts/demo" nowhere
    expect_in_output 'run scripts/bootstrap demo'
}

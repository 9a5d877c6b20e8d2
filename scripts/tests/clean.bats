#!/usr/bin/env bats
# What `make clean` removes, and what it leaves.

load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

mock_build() {
    mkdir -p "$1"/{obj/release,tests}
    touch "$1"/{flags,settings.mk,tmcalc,obj/release/a.o}
}

@test "a build folder goes whole, whatever its name" {
    mkdir a b
    for folder in build 'a b' -rf; do
        mock_build "./$folder"
        "$TOP/scripts/clean" "$folder"
        "$TOP/scripts/clean" "$folder"
    done
    [[ $(echo *) == 'a b' && -d a ]]
}

@test "a file of the user's stays in the usual folder" {
    mock_build build
    touch build/sweep.csv
    run -0 "$TOP/scripts/clean" build
    expect_in_output sweep.csv
    [[ $(ls -A build) == sweep.csv ]]
}

@test "any other folder is left as it is unless it holds a build and nothing else" {
    mock_build home
    mkdir -p work/results
    touch home/.profile work/results/mine.csv
    before=$(find .)
    for folder in home work . '' home/flags; do
        run -2 "$TOP/scripts/clean" "$folder"
    done
    [[ $(find .) == "$before" ]]
}

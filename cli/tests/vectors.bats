#!/usr/bin/env bats
# Files of EXPRESSION<TAB>EXPECTED, where EXPECTED is what `tmcalc -o 16` prints, or "error".
# vectors/ is always run; VECTORS may name a folder of more.

load helpers

check_file() {
    local work=$BATS_TEST_TMPDIR expression
    touch "$work/program" "$work/expected" "$work/errors"
    awk -F '\t' -v work="$work" '
        { sub(/\r$/, "") }
        /^#/ || NF == 0 { next }
        $2 == "error" { print $1 > (work "/errors"); next }
        { print $1 > (work "/program"); print $2 > (work "/expected") }' "$1"

    "$TMCALC" -o 16 -f "$work/program" >"$work/actual"
    if ! cmp -s "$work/expected" "$work/actual"; then
        echo "$1: expression, expected, actual"
        paste "$work/program" "$work/expected" "$work/actual" | awk -F '\t' '$2 "" != $3 ""' | head -3
        return 1
    fi
    while IFS= read -r expression; do
        fails 3 '' -- "$expression"
    done <"$work/errors"

    checked=$((checked + $(cat "$work/program" "$work/errors" | wc -l)))
    rm "$work/program" "$work/expected" "$work/errors"
}

# check_folder KERNEL FOLDER
check_folder() {
    local file checked=0
    [[ -n $2 ]] || skip 'VECTORS is not set'
    local -x TMATH_KERNEL=$1
    calc --version
    [[ ${out:?} == *"(kernel: "* ]]
    [[ $out == *"(kernel: $1)" ]] || skip "the $1 kernel is not in use here"
    for file in "$2"/*.tsv; do
        check_file "$file"
    done
    ((checked > 0))
    echo "# $checked lines" >&3
}

@test "own vectors, portable kernel" {
    check_folder portable "$BATS_TEST_DIRNAME/vectors"
}

@test "VECTORS, portable kernel" {
    check_folder portable "${VECTORS:-}"
}

@test "own vectors, adx kernel" {
    check_folder adx "$BATS_TEST_DIRNAME/vectors"
}

@test "VECTORS, adx kernel" {
    check_folder adx "${VECTORS:-}"
}

@test "own vectors, ifma kernel" {
    check_folder ifma "$BATS_TEST_DIRNAME/vectors"
}

@test "VECTORS, ifma kernel" {
    check_folder ifma "${VECTORS:-}"
}

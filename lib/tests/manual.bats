#!/usr/bin/env bats

load helpers

# Prints the Nth literal block of the manual's EXAMPLES as plain text.
example() {
    awk -v n="$1" '/^\.SH/ { in_section = $2 == "EXAMPLES" }
        /^\.EE/ { inside = 0 }
        inside
        /^\.EX/ && in_section { inside = ++count == n }' "$TOP/man/tmath.3" |
        sed 's/\\-/-/g; s/\\(ha/^/g; s/\\e/\\/g'
}

@test "the manual gives every public function's prototype as tmath.h has it" {
    tr -d '\n' <"$TOP/man/tmath.3" | tr -s ' ' >manual
    tr -d '\n' <"$TOP/lib/include/tmath.h" | tr -s ' ' |
        grep -o 'TMATH_API [a-z][^;#]*;' | cut -d ' ' -f 2- >prototypes
    [[ $(wc -l <prototypes) == $(public_functions | wc -l) ]]
    while read -r prototype; do
        grep -qF "$prototype" manual || { echo "the manual lacks $prototype" && false; }
    done <prototypes
}

@test "the manual's example prints what the manual says" {
    example 1 >example.c
    build_program example.c -std=c99
    run -0 ./program
    [[ -n $output && $output == "$(example 2)" ]]
}

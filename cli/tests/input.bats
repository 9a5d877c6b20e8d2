#!/usr/bin/env bats
# Where a program comes from, the options, and the messages.

load helpers

@test "arguments are joined, and a leading minus is not an option" {
    gives 7 1 + 2 '*' 3
    gives -6 -7+1
    gives -3 '-(1 + 2)'
    gives 2 5 - 3
    gives -0xff -255 -o16
    gives -2 -- '-sqrt(4)'
}

@test "statements, comments and continuations" {
    reads $'1\n2\n3' '1; 2;; \n\n  3'
    reads $'1\n255\n3\n100' '# note\n1 # one; 2 \\\n0xff#hex\n(3)#(\n100# cent\n'
    reads 6 'add(1, # first\n\n  2 +\n 3)\n'
    reads 3 '1 + \\\n  2\n'
    reads $'1\n2' '1\n+2\n'
    reads '' ''
}

@test "line ends and a byte-order mark change nothing" {
    reads $'3\n4' '\xef\xbb\xbf(1 +\r\n2)\r\n\r\n4\r\n'
    reads $'3\n4' '# note\r3\r4\r'
    fails 3 '<stdin>:3:2:' <<<$'\r\n\r\n1/0\r'
    fails 2 'UTF-16' < <(printf '\xff\xfe1\x002\x00')
}

@test "a script runs through #!" {
    cd "$BATS_TEST_TMPDIR"
    ln -s "$TMCALC" tmcalc
    printf '#!./tmcalc -f\n6 * 7\n' >script
    chmod +x script
    [[ $(./script) == 42 ]]
    [[ $(./script -o 16) == 0x2a ]]
    gives 42 -f - <script
}

@test "each answer arrives before the next line is read" {
    mkfifo "$BATS_TEST_TMPDIR/in" "$BATS_TEST_TMPDIR/out"
    "$TMCALC" <"$BATS_TEST_TMPDIR/in" >"$BATS_TEST_TMPDIR/out" 3>&- &
    exec {to}>"$BATS_TEST_TMPDIR/in" {from}<"$BATS_TEST_TMPDIR/out"
    for n in 2 3 4; do
        echo "$n * 10" >&"$to"
        read -r -t 10 answer <&"$from"
        [[ $answer == "${n}0" ]]
    done
    exec {to}>&-
    wait $!
}

@test "a message has the place, the line and a caret, and ends the script" {
    cd "$BATS_TEST_TMPDIR"
    printf '1\nadd(2,\n\t3 \xc3\x97 4 / 0)\n5\n' >script
    fails_after 1 3 '' -f script
    message_is 'tmcalc: script:3:8: division by zero' $'   3 \xc3\x97 4 / 0)' '         ^'
    fails 2 '' add 1 '2 +'
    message_is 'tmcalc: <arguments>:1:10: expected a value, but the line ends here' \
        '  add 1 2 +' '           ^'
    fails 2 "<stdin>:1:3: this '(' has no ')'" <<<$'1+(2\n+3'
    fails 2 $'colour code\n  1 ?[31m' $'1 \e[31m'
}

@test "an error on a long line shows a short excerpt" {
    fails 3 '' < <(repeat 50000 '1+'; printf '1/0'; repeat 50000 '+1')
    message_is 'tmcalc: <stdin>:1:100002: division by zero' \
        "  ...+$(repeat 19 '1+')1/0$(repeat 13 '+1')..." "$(repeat 45 ' ')^"
}

@test "a bad command line is status 2" {
    fails 2 "unknown option '--nope'" --nope
    fails 2 "unknown option '-z'" -z 1
    fails 2 "'-o' needs a value" 1 -o
    for radix in 1 65 0x10 -5 '' 16x; do
        fails 2 'from 2 to 64' -o "$radix" 1
    done
    fails 2 'radix of -i' -i 0 1
    fails 2 '--max-bits' --max-bits 0 1
    fails 2 '--max-bits' --max-bits 99999999999999999999 1
    fails 2 'not both' -f /dev/null 1
    fails 2 'only once' -f /dev/null -f /dev/null
    TMATH_KERNEL=avx fails 2 "TMATH_KERNEL must be portable, adx or ifma, not 'avx'" 1
    TMATH_KERNEL='' gives 1 1
}

@test "an unreadable file is status 4" {
    fails 4 'cannot open' -f "$BATS_TEST_TMPDIR/missing"
    fails 4 'cannot read' -f "$BATS_TEST_TMPDIR"
}

@test "a full disk is status 4" {
    [[ -w /dev/full ]] || skip 'no /dev/full'
    for argument in 1 2^99999 --help -f-; do
        code=0
        err=$("$TMCALC" "$argument" 2>&1 >/dev/full <<<1) || code=$?
        [[ $code == 4 && $err == 'tmcalc: cannot write the output: No space left on device' ]]
    done
}

@test "--version names the kernel" {
    [[ $(TMATH_KERNEL=portable "$TMCALC" --version) == 'tmcalc '[0-9]*' (kernel: portable)' ]]
}

@test "--help fits a screen, and the manual has each of its functions" {
    help=$("$TMCALC" --help)
    awk 'length > 79 || NR > 23 { exit 1 }' <<<"$help"
    names=$(grep -oE '[a-z]+\(a' <<<"$help")
    [[ $names == add*exptmod*jacobi* ]]
    for name in $names; do
        grep -q "Fn ${name%(a} " "$BATS_TEST_DIRNAME/../../man/tmcalc.1"
    done
}

@test "the manual's examples print what it says" {
    sed -n '/^\.Sh EXAMPLES/,/^\.Sh SEE/ { /^\.Bd/,/^\.Ed/ { /^\./d; s/\\-/-/g; s/\\(aq/'\''/g;
        s/\\(ha/^/g; p } }' "$BATS_TEST_DIRNAME/../../man/tmcalc.1" >"$BATS_TEST_TMPDIR/examples"
    cd "$BATS_TEST_TMPDIR"
    grep -q '^\$ tmcalc' examples
    diff <(grep -v '^\$ ' examples) <(PATH=$BUILD:$PATH bash <(sed -n 's/^\$ //p' examples) 2>&1)
}

#!/usr/bin/env bats
# read("file", radix)

load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# holds OUTPUT RADIX TEXT: TEXT, with printf's escapes, in a file and on standard input.
holds() {
    printf '%b' "$3" >number
    gives "$1" "read(\"number\", $2)"
    gives "$1" "read(\"-\", $2)" < <(cat number)
}

# refused MESSAGE-PART RADIX TEXT
refused() {
    printf '%b' "$3" >number
    fails 2 "$1" "read(\"number\", $2)"
}

@test "a file is read as tools and documents lay it out" {
    holds 50081 16 '    00:c3:\n    a1\n'
    holds 18446744072787843746 16 '\n   FFFFFFFF\n\f\n\tC90F DAA2'
    holds 123456 10 '12\\\n34\\\r\n56\n'
    holds 1000000 10 '1\xc2\xa0000_000\n'
    holds 0 10 '000\n'
    holds 2777023 64 'Ab\\\n+/\n'
}

@test "lines of one width from 32 to 100 are one number" {
    "$TMCALC" -o 16 '3^500' >line
    for width in 32 64 100; do
        holds "$("$TMCALC" '3^500')" 16 "$(fold -w "$width" line)"
        holds "$("$TMCALC" '3^500')" 16 "0x$(cut -c 3- line | fold -w "$width" | sed 's/$/ \r/; 1!s/^/  /')\n\n"
    done
    for width in 31 101; do
        refused 'number:2: this line looks like another number' 16 "$(cut -c 3- line | fold -w "$width")"
    done
}

@test "several numbers are not read as one" {
    local long
    long=$(repeat 40 7)
    for text in '12\n34\n' '12\r\n34' '  12 \n  34 \n' '1_000\n2_000' '12\n34 56' '"12\n34"' \
        "$long\n${long}7" "$long\n\n$long" "$long\n65537\n$long" '12\\\n34\n56\\\n78' \
        '00:11:\n22:33\n44:55:\n66' '11 22 33\n44 55\n66 77 88'; do
        refused 'looks like another number' 10 "$text"
    done
    for text in '3233: 53 61' '0000000 12 34 56' '00:11:2:33' '1 22 333 4444' "$(repeat 101 7) 3"; do
        refused 'look like several numbers' 10 "$text"
    done
    holds 1234567890 10 '1 234 567\n890'
    holds 1122 10 '11\n:22'
    holds 112233 10 '11:22:\n33:'
    refused 'cut short' 16 '00:c3:\na1:b2:\n'
}

@test "a sign, the radix's prefix and quotes are optional" {
    holds 255 16 '0XFF\n'
    holds -255 16 ' -0xff'
    holds -5 2 '\xe2\x88\x920b101'
    holds 15 8 '+0o17'
    holds 255 16 '16#ff'
    holds -1295 36 '-36#zz'
    holds 255 16 '"0xff"\n\n'
    holds 2833 16 '0b11'
    holds 1188 36 '0x0'
    holds 3969 64 '+1'
}

@test "line ends and encodings change nothing" {
    holds 43981 16 '\xef\xbb\xbf0xAB:\r\nCD\r\n\r\n'
    holds 43981 16 'AB:\rCD\r'
    holds 171 16 '\xff\xfeA\x00B\x00\r\x00\n\x00'
    holds 171 16 '\xfe\xff\x00A\x00B'
}

@test "anything else in the file is named, with its place there" {
    refused "number:2:3: 'g' is not a digit in radix 16" 16 'ab\ncdg\n'
    refused "'M' is not a digit" 16 'Modulus=ABCD\n'
    refused 'label' 16 'B:   \n    5a:c6\n'
    refused 'prefix is that of another radix' 10 '0xff'
    refused 'prefix can only start' 16 '0xab\n0xcd'
    refused "'#' is not a digit" 16 '10#99'
    refused "'-' is not a digit" 10 '12\n-34'
    refused "'-' is not a digit" 10 '- 5'
    refused "'e' is not a digit" 10 '1e9'
    refused 'decimal point' 10 '1.5'
    refused 'comma in a number' 10 '1,000'
    refused 'goes on after its number' 10 '"1"\n"2"\n'
    refused 'NUL byte' 16 'A\x00B\x00'
    refused 'byte 0x82 is not UTF-8' 16 '0\x82\x01'
}

@test "an empty or cut file is no number" {
    refused 'number has no digits' 10 ''
    refused 'number has no digits' 16 ' \n0x\n'
    refused 'cut short' 10 '12\\\n'
    refused 'cut short' 64 '64#"Ab'
}

@test "a bad file name or radix is named" {
    fails 4 'cannot open missing: No such file' 'read("missing", 10)'
    fails 4 'cannot read .' 'read(".", 10)'
    echo 1 >'a (b); #c\d'
    gives 1 'read("a (b); #c\d", 10)'
    for radix in 1 65 -16 2^64+16; do
        fails 2 'from 2 to 64' "read(\"missing\", $radix)"
    done
}

@test "standard input is read only once" {
    fails 2 'standard input is taken' <<<$'read("-", 10)\n12'
    fails 2 'standard input is taken' < <(printf 'read("/dev/stdin", 10)\n12\n')
    fails_after 12 2 'standard input is taken' 'read("-", 10); read("-", 10)' <<<12
    echo 'read("-", 16) + 1' >script
    gives 256 -f script <<<ff
}

@test "a file of millions of digits is read" {
    "$TMCALC" -o 16 --bare '3^5000000' >line
    fold -w 61 line >lines
    gives 1 'read("line", 16) == 3^5000000 && read("lines", 16) == 3^5000000'
}

@test "an endless file is refused" {
    fails 2 'NUL byte' 'read("/dev/zero", 10)'
    fails 4 'size limit' --max-bits 100000 'read("-", 10)' < <(yes 1 2>/dev/null)
    fails 4 'longer than the limit' --max-bits 100000 'read("-", 10)' \
        < <(tr '\0' 1 </dev/zero 2>/dev/null)
    fails 4 'past the limit' 'read("-", 10)' < <(yes "$(repeat 70 ' ')" 2>/dev/null)
    fails 4 'past the limit' 'read("-", 10)' < <(yes "$(repeat 70 0)" 2>/dev/null)
}

@test "every file in SAMPLES reads as its expected.tsv says" {
    [[ -n ${SAMPLES-} ]] || skip 'SAMPLES is not set'
    cd "$SAMPLES"
    count=0
    while IFS=$'\t' read -r file radix expected; do
        gives "$expected" -o 16 "read(\"$file\", $radix)"
        count=$((count + 1))
    done < <(grep -v '^#' expected.tsv)
    ((count > 0))
}

#!/usr/bin/env bats
# Number forms, input radix and output radix.

load helpers

@test "every bare form of a number" {
    table <<'END'
255 -> 255
010 -> 10
000 -> 0
1_000_000 -> 1000000
1e9 -> 1000000000
25E0_2 -> 2500
0e99999999999999999999999 -> 0
0xff + 0XFF -> 510
0xdead_BEEF -> 3735928559
0x1e3 -> 483
0o377 + 0O1 -> 256
0b1010 + 0B1 -> 11
36#zz + 0b101 -> 1300
36#ZZ -> 1295
2#1_1 -> 3
37#a -> 36
62#zZ -> 3817
64#A+1 -> 11
18446744073709551616 -> 18446744073709551616
END
}

@test "a fraction or a comma in a number is named" {
    fails 2 'decimal point' 1.5
    fails 2 'decimal point' .5
    fails 2 'decimal point' 1.5e3
    fails 2 'exponent takes no sign' 1e-3
    fails 2 'exponent takes no sign' 1e+20
    fails 2 'comma in a number' 1,000
    fails 2 'comma in a number' '(1,5)'
    fails 2 'comma in a number' 'max(1,000, 7)'
    fails 2 'comma in a number' max 1,234 7
    gives 234 'max(1,234)'
    gives 10 'max(1, 010)'
}

@test "a digit outside its radix is named" {
    fails 2 "'2' is not a digit in radix 2" 0b102
    fails 2 "'8' is not a digit in radix 8" 0o8
    fails 2 "'g' is not a digit in radix 16" 0xfg
    fails 2 "'b' is not a digit in radix 37" 37#b
    fails 2 "'a' is not a digit in radix 10; hexadecimal needs 0x" 12ab
    fails 2 "'9' is not a digit in radix 8" -i 8 19
    fails 2 "'e' is not a digit in radix 8" -i 8 1e3
}

@test "a malformed number is refused" {
    fails 2 'expected digits' 0x
    fails 2 'expected digits' '16# ff'
    fails 2 'from 2 to 64' 65#1
    fails 2 'from 2 to 64' 1#0
    fails 2 'from 2 to 64' 18446744073709551632#1
    for number in 1_ 1__0 0x_1 1_e3; do
        fails 2 'between two digits' "$number"
    done
}

@test "two numbers side by side are never one" {
    fails 2 'side by side' '1 000'
    fails 2 'side by side' 12 34
    fails 2 'side by side' $'1\xc2\xa0000'
    fails 2 'side by side' $'(12\n34)'
    fails 2 'side by side' $'12\\\n 34'
    fails 2 'side by side' -i 16 'FFFFFFFF C90FDAA2'
}

@test "a backslash at a line end joins a number, as bc writes it" {
    reads 123456 '12\\\n34\\\n56\n'
    reads 1234 '12\\\r\n34\r\n'
    reads 1234 '12\\ \n34'
    reads 43981 'AB\\\nCD\n' -i 16
    fails 2 'input ends after' <<<$'12\\'
    fails 2 'last thing on its line' '12\ 34'
    fails 2 "2:2: 'x' is not a digit" $'12\\\n3x'
}

@test "under -i, a word of digits is a number unless a parenthesis follows" {
    table -i 16 <<'END'
ff -> 255
10 -> 16
0b11 -> 2833
1e3 -> 483
1_0 -> 16
0x10 + 0o10 -> 24
10#99 -> 99
add -> 2781
add(a, B) + add (1, 1) -> 23
END
    gives 21 -i 16 add a b
    gives 3 -i 2 0b11
    gives 1188 -i 36 0x0
    gives 46 -i 62 'a + A'
    gives 0x10 -i 16 -o 16 10
    fails 2 'not a digit in radix 16' -i 16 ffgg
}

@test "-o prints a literal" {
    gives $'0xffffffffffffffff\n-0x1f\n0x0' -o 16 '2^64 - 1; -31; 0'
    gives 0b101 -o 2 5
    gives 0o17 -o 8 15
    gives -3#12 -o 3 -5
    gives 36#zz -o 36 1295
    gives 62#zZ -o 62 3817
    gives '63#"+"' -o 63 62
    gives '-64#"Ab+/"' -o 64 '-(((10*64 + 37)*64 + 62)*64 + 63)'
}

@test "every output radix up to 62 reads back" {
    for radix in {2..62}; do
        echo "$("$TMCALC" -o "$radix" '-(7^300)') + 7^300 + $radix"
    done >"$BATS_TEST_TMPDIR/program"
    gives "$(seq 2 62)" -f "$BATS_TEST_TMPDIR/program"
}

@test "under -i, underscores group digits in a word that starts with a letter too" {
    gives 4294967295 -i 16 FFFF_FFFF
    fails 2 '_' -i 16 FFFF_
}

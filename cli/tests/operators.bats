#!/usr/bin/env bats
# Operators: precedence, signs, and powers that are never built.

load helpers

@test "precedence and grouping" {
    table <<'END'
1 + 2 * 3 -> 7
(1 + 2) * 3 -> 9
10 - 3 - 2 -> 5
100 / 10 / 5 -> 2
7 * 5 % 4 * 2 -> 6
2 * 3 + 4 * 5 - 6 -> 20
2^3^2 -> 512
2**3**2 -> 512
(2^3)^2 -> 64
-2^2 -> -4
(-2)^3 -> -8
2 * 3^2 -> 18
2^+3 * 2 -> 16
2^--2 -> 4
1 - -1 + +1 -> 3
0^0 -> 1
-0 -> 0
1 << 2 + 1 -> 8
256 >> 2 << 1 -> 128
1 << 3 == 8 -> 1
(3 > 2) > 1 -> 0
END
}

@test "/ and % truncate; >> rounds down" {
    table <<'END'
-7 / 2 -> -3
7 / -2 -> -3
-7 % 2 -> -1
7 % -2 -> 1
-7 >> 1 -> -4
-1 >> 2^100 -> -1
5 >> 2^100 -> 0
-3 << 64 -> -55340232221128654848
0 << 2^100 -> 0
END
}

@test "each comparison, on each order" {
    gives $'0\n1\n0' '-2 == -1; 1 == 1; 2 == 1'
    gives $'1\n0\n1' '-2 != -1; 1 != 1; 2 != 1'
    gives $'1\n0\n0' '-2 < -1; 1 < 1; 2 < 1'
    gives $'1\n1\n0' '-2 <= -1; 1 <= 1; 2 <= 1'
    gives $'0\n0\n1' '-2 > -1; 1 > 1; 2 > 1'
    gives $'0\n1\n1' '-2 >= -1; 1 >= 1; 2 >= 1'
    fails 2 'do not chain' '3 > 2 > 1'
}

@test "the remainder of a power does not build the power" {
    table <<'END'
3^(10^30) % 7 -> 4
(3^(10^30)) % -7 * 2 -> 8
(-3)^(10^30 + 1) % 7 -> -5
-3^(10^30) % 7 -> -4
rem(3^(10^30), 7) -> 4
mod(3^(10^30), 7) -> 4
mod(-3^(10^30), 7) -> 3
mod((-3)^(10^30 + 1), 7) -> 2
mod(3^-1, 7) -> 5
(-1)^(10^30 + 1) -> -1
0^(10^30) -> 0
END
}

@test "the remainder of a power equals that of the built power" {
    awk 'BEGIN {
        for (a = -4; a <= 4; a++) for (e = 0; e <= 5; e++) for (m = -9; m <= 9; m++) if (m != 0) {
            printf "(%d)^%d %% %d == (0 + (%d)^%d) %% %d\n", a, e, m, a, e, m
            printf "-(%d)^%d %% %d == (0 - (%d)^%d) %% %d\n", a, e, m, a, e, m
            if (m > 0) printf "mod(-(%d)^%d, %d) == mod(0 - (%d)^%d, %d)\n", a, e, m, a, e, m
        }
    }' >"$BATS_TEST_TMPDIR/program"
    gives "$(sed 's/.*/1/' "$BATS_TEST_TMPDIR/program")" -f "$BATS_TEST_TMPDIR/program"
}

@test "an operation with no value is status 3" {
    fails 3 'division by zero' 1/0
    fails 3 'division by zero' 1%0
    fails 3 'division by zero' '2^5 % 0'
    fails 3 'modulus must be positive' 'mod(2^5, -3)'
    fails 3 "negative exponent needs 'mod'" '2^-1'
    fails 3 'negative exponent' '3^-1 % 7'
    fails 3 'negative shift' '1 << -1'
    fails 3 'negative shift' '1 >> -1'
}

@test "a pasted minus, times or no-break space means what it looks like" {
    gives -13 $'\xe2\x88\x923\xc2\xa0\xc3\x97\xe2\x80\xaf4 \xe2\x80\x93 1'
    fails 2 'U+00B2' $'3\xc2\xb2'
    fails 2 'not UTF-8' $'3 \xd7 4'
}

@test "each level binds tighter than the next" {
    table <<'END'
!0^0 -> 0
~2^2 -> -5
2^!0 -> 2
!0 * 5 -> 5
~1 * 3 -> -6
-~5 -> 6
!!7 -> 1
6 & 1 << 2 -> 4
1 << 2 & 4 -> 4
4 | 6 & 3 -> 6
6 & 3 | 4 -> 6
8 | 1 mod 5 -> 4
9 mod 4 | 1 -> 4
9 mod 3 + 4 -> 2
100 mod 13 mod 5 -> 4
9 mod 5 == 4 -> 1
4 == 9 mod 5 -> 1
6 & 3 == 2 -> 1
2 == 2 && 3 -> 1
1 || 1 && 0 -> 1
0 && 0 || 1 -> 1
0 || 1 ? 5 : 6 -> 5
1 ? 5 : 6 + 1 -> 5
1 ? 2 : 0 ? 3 : 4 -> 2
1 ? 0 ? 2 : 3 : 4 -> 3
END
}

@test "bit operators treat negatives as two's complement" {
    table <<'END'
~0 -> -1
~-2^64 -> 18446744073709551615
-1 & 0xff -> 255
-6 & -3 -> -8
-6 | 3 -> -5
-2^64 | 1 -> -18446744073709551615
END
}

@test "&& and || give 0 or 1, and they and ?: skip what they do not need" {
    table <<'END'
-5 && 7 -> 1
0 || -7 -> 1
0 || 0 || 0 -> 0
3 && 0 && 1/0 -> 0
0 || 3 || 1/0 -> 1
-1 ? 2 : 1/0 -> 2
0 ? 1/0 : 3 -> 3
END
    fails 3 'division by zero' '1 && 1/0'
    fails 3 'division by zero' '0 || 1/0'
    fails 3 'division by zero' '1/0 ? 1 : 1'
}

@test "what is not in the language is a syntax error" {
    for program in '2(3)' '(2)(3)' '()' '1 +' '* 2' '1)' '(1' '(1; 2)' '1 ~ 2' '1 &' '1 & & 2' \
        '1 ? 2 :' '1 : 2' '5 mod' 'mod 5' '"5"' 'abs("5")' 'abs(1,)'; do
        fails 2 '' "$program"
    done
    fails 2 'factorial(n)' '5!'
    fails 2 "expected the ':'" '1 ? 2'
}

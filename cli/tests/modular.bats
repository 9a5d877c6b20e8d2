#!/usr/bin/env bats
# The operator mod, and how its left side is evaluated.

load helpers

@test "mod gives a value from 0 to m - 1, as an operator and as a function" {
    table <<'END'
-7 mod 3 -> 2
7 mod (3) -> 1
-6 mod 3 -> 0
5^0 mod 1 -> 0
0^0 mod 5 -> 1
mod(-7, 3) mod 5 -> 2
END
    gives 2 mod -7 3
    gives 2 -7 mod 3
    fails 3 'modulus must be positive, but it is zero' '5 mod 0'
    fails 3 'modulus must be positive, but it is negative' '2^5 * 3^5 mod -3'
}

@test "sums, products and powers are never built in full" {
    table <<'END'
3^-1 mod 7 -> 5
3^(10^30) mod 7 -> 4
-3^(10^30) mod 7 -> 3
3^(10^30) * 5^(10^30 + 1) mod 7 -> 5
2 * -(3^(10^30) * (4 * -5^(10^30 + 1))) mod 7 -> 5
(3^(10^30) - 1)^(10^30) + 2 mod 7 -> 6
(1 ? 3^(10^30) : 0) mod 7 -> 4
(2 + 1)^-1 * 2^-2 mod 7 -> 3
END
    gives 141 --max-bits 8 '200 * 200 + 200 + 200 - 99 mod 251'
}

@test "a product of powers is the same as multiexp" {
    gives 1 'p = 2^521 - 1; a = 3^300; b = -5^200; 2^a * 7^b * 9 mod p ==' \
        'multiexp(2, a, 7, b, 9, 1, p)'
}

@test "exponents, arguments, conditions and the modulus stay plain integers" {
    table <<'END'
2^8 mod 7 -> 4
2^(3 + 5) mod 7 -> 4
2^2^3 mod 7 -> 4
2^(7/2) mod 5 -> 3
sqrt(4 * 4) mod 7 -> 4
div(7, 2) mod 5 -> 3
f(x) = x / 2; f(3 * 3) mod 5 -> 4
(7 ? 1 : 2) mod 7 -> 1
10 mod 7/2 -> 1
mod(7/2, 5) -> 3
END
    fails 3 'negative exponent' '2^(3^-1) mod 7'
    fails 3 'negative exponent' 'abs(3^-1) mod 7'
}

@test "every other operator sees its operands in full" {
    table <<'END'
4 * 5 / 2 mod 6 -> 4
4 * 5 / 2 * 5^-1 mod 6 -> 2
(2^10 - 1) / 3 mod 9 -> 8
4 * 5 % 7 mod 4 -> 2
3^(10^30) % 7 mod 3 -> 1
4 * 5 >> 1 mod 7 -> 3
1 << 4 + 4 mod 7 -> 4
3 * 4 & 6 mod 5 -> 4
(3 * 4 > 6) mod 5 -> 1
!(3 + 4) mod 7 -> 0
(4 * 5 mod 11) + 1 mod 7 -> 3
END
}

@test "an inexact / under mod is an error that suggests the inverse" {
    for left in 1/3 '1 + 2 * (1/3)' '(1/3)^2' '(7/2 + 1) / 2' '7/2 * 2' '7/2 >> 1' '2^5 / 3^2' \
        '(1 ? 1/3 : 0)' '3^-1 / 2'; do
        fails 3 'b^-1' "$left mod 7"
    done
    fails 4 'b^-1' '2^(10^30) / 3 mod 7'
    fails 3 'division by zero' '1/0 mod 7'
}

@test "no inverse shows the gcd, at the power that has none" {
    fails 3 'gcd with the modulus is 3' '21^-1 mod 15'
    fails 3 ':1:15: no inverse: the gcd with the modulus is 5' '2^-1 * 3^2 * 5^-3 mod 15'
    fails 3 'no inverse' '0^1 * 2^-1 mod 4'
    fails 3 'no inverse' '0 * 2^-1 mod 4'
}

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

@test "a congruence evaluates both sides modulo m" {
    table <<'END'
3*7 == 1 (mod 20) -> 1
3*7 != 1 (mod 20) -> 0
3*7 == 2 (mod 20) -> 0
3*7 ≡ 41 (mod 20) -> 1
3*7 ≢ 2 (mod 20) -> 1
3*7 ≡ 41 mod 20 -> 1
3^(10^30) == 2^-1 (mod 7) -> 1
-1 == 6(mod 7) -> 1
p = 23; y = -1; 5^11 == y (mod p) -> 1
45 == y ( mod (p) ) -> 1
21 == y (mod (p - 1) / 2) -> 1
21 == y (mod(gcd(22, 33))) -> 1
1 == abs (mod (-1, 2)) -> 1
modulus = 4; abs (modulus) -> 4
1 == 8 (mod 7) && 2 == 7 (mod 5) ? 10 : 20 -> 10
(1 == 8 (mod 7)) + 1 -> 2
same(a, b, m) = a == b (mod m); same(1, 8, 7) + same(1, 9, 7) -> 1
END
    gives 1 -i 16 '1 == ff (mod fe)'
    gives 1 $'1 == 8 (mod\n 7)'
    gives '' assert '1 == 8 (mod 7)'
}

@test "a malformed congruence is refused" {
    for program in '5 (mod 3)' 'x = 5 (mod 3)' '1 < 5 (mod 3)' '(mod 3)' '1 == (5 (mod 3))'; do
        fails 2 "'(mod m)' only follows" "$program"
    done
    fails 2 'needs its modulus' '1 ≡ 8'
    fails 2 'ends the congruence' '1 == 8 (mod 7) + 1'
    fails 2 'ends the congruence' '1 == 8 (mod 7) == 1'
    fails 2 "has no ')'" '1 == 8 (mod 7'
    fails 3 'modulus must be positive' '1 == 8 (mod 0)'
    fails 3 'b^-1' '1/3 == 5 (mod 7)'
}

@test "== before mod has a value only where a congruence would have the same" {
    for program in '3*7 == 1 mod 20' '3*7 != 1 mod 20' '-1 == 6 mod 7' '21 == 21 mod 20' \
        '8 == 12 mod 11 mod 7' 'f(x) = x == 1 mod 20 ? 5 : 6; f(21)'; do
        fails 2 'b (mod m)' "$program"
    done
    fails 4 'b (mod m)' '2^(10^30) == 2 mod 7'
    fails 3 'b (mod m)' '3^-1 == 5 mod 7'
    table <<'END'
1 == 3*7 mod 20 -> 1
22 == 1 mod 20 -> 0
22 != 1 mod 20 -> 1
21 == (1 mod 20) -> 0
21 mod 20 == 21 -> 0
21 mod 20 == 41 mod 20 -> 1
1 == 12 mod 11 mod 7 -> 1
21 > 1 mod 20 -> 1
END
    gives "$("$TMCALC" --seed 1 'x = random(9); y = random(9); 0; random(10^9)')" \
        --seed 1 'random(9) == 10 + random(9) mod 100; random(10^9)'
}

@test "an operator between two mods needs parentheses" {
    for symbol in '*' + - / % '<<' '&' '|'; do
        fails 2 'add parentheses' "p=23; 5^6 mod p $symbol 2 mod p"
    done
    fails 2 'add parentheses' '16 == 5^6 mod 23 * 2 (mod 23)'
    fails 2 'add parentheses' '5^6 mod 23 * 2 == 16 (mod 23)'
    fails 2 'add parentheses' '5^6 mod 23 * 2 ≡ 16 mod 23'
    table <<'END'
p = 23; (5^6 mod p) * 2 mod p -> 16
5^6 mod (p * 2) mod p -> 8
100 mod p mod 5 -> 3
100 mod p*3 -> 31
100 mod 1 << 6 mod 7 -> 1
100 mod 2^6 mod 5 + 2 -> 1
END
}

#!/usr/bin/env bats
# The named functions.

load helpers

@test "arithmetic functions" {
    table <<'END'
add(2, -5) -> -3
sub(2, -5) -> 7
mul(2, -5) -> -10
sqr(-5) -> 25
div(-7, 2) -> -3
rem(-7, 2) -> -1
fdiv(-7, 2) -> -4
divmod(7, 2) -> 3 1
divmod(-7, 2) -> -4 1
(divmod(7, -2)) -> -4 -1
mod(-7, 5) -> 3
neg(4) -> -4
abs(-4) -> 4
sign(-9) + 10 * sign(9) + 100 * sign(0) -> 9
cmp(-3, -2) + 10 * cmp(3, 2) + 100 * cmp(2, 2) -> 9
min(3, -8, 5) -> -8
max(3, -8, 5, 4) -> 5
max(3) -> 3
pow(-2, 5) -> -32
root(-28, 3) -> -3
root(10^30, 10^30) -> 1
sqrt(99) -> 9
ilog(999, 10) -> 2
ilog(1000, 10) -> 3
END
}

@test "modular and number-theoretic functions" {
    table <<'END'
addmod(5, -13, 7) -> 6
submod(2, 5, 7) -> 4
mulmod(-3, 4, 7) -> 2
sqrmod(-4, 7) -> 2
exptmod(4, 13, 497) -> 445
powmod(3, -2, 7) -> 4
exptmod(-2, 3, 1000) -> 992
exptmod(0, 0, 1) -> 0
invmod(3, 7) -> 5
gcd(-12, 18) -> 6
gcd(12, 18, 8) -> 2
gcd(0, 0) -> 0
lcm(-4, 6) -> 12
lcm(4, 6, -10) -> 60
lcm(4, 0, 6) -> 0
jacobi(1001, 9907) -> -1
END
}

@test "an argument outside a function's domain is status 3, with the cause" {
    for name in div rem fdiv divmod; do
        fails 3 'division by zero' "$name" 1 0
    done
    for call in 'mod(1' 'sqrmod(1' 'invmod(1' 'addmod(1, 1' 'submod(1, 1' 'mulmod(1, 1' \
        'exptmod(1, 1'; do
        fails 3 'modulus must be positive, but it is zero' "$call, 0)"
        fails 3 'modulus must be positive, but it is negative' "$call, -7)"
    done
    fails 3 'negative exponent' pow 2 -1
    fails 3 'square root of a negative' sqrt -1
    fails 3 'even root of a negative' root -16 4
    fails 3 'index of a root' root 5 0
    fails 3 'not positive' ilog 0 2
    fails 3 'at least 2' ilog 5 1
    fails 3 'odd and positive' jacobi 3 8
    fails 3 'odd and positive' jacobi 3 -7
}

@test "no inverse shows the gcd" {
    fails 3 $'no inverse: the gcd with the modulus is 6\n' invmod 12 18
    fails 3 $'is 7\n' exptmod 42 -1 7
    fails 3 $'is 0x11\n' -o 16 'mod(34^-1, 51)'
    fails 3 'has 20001 bits' invmod 0 2^20000
}

@test "a call is checked before anything is computed" {
    fails 2 'exptmod(a, e, m) takes 3 arguments, not 2' 'exptmod(1/0, 2)'
    fails 2 'takes 1 argument, not 2' sqrt 1 2
    fails 2 'takes at least 2 arguments, not 1' 'gcd(4)'
    fails 2 'write sqrt(a)' '1 + sqrt 4'
    for program in 'divmod(7, 2) + 1' '1 + divmod(7, 2)' '-(divmod(7, 2))' 'divmod(7, 2)^2' \
        '2^divmod(7, 2)' 'abs(divmod(7, 2))'; do
        fails 2 'gives 2 values where one is needed' "$program"
    done
}

@test "an unknown name suggests the nearest" {
    fails 2 "unknown name 'expmod'; did you mean 'exptmod'?" 'expmod(1, 2, 3)'
    fails 2 "did you mean 'sqrt'?" sqtr 4
    fails 2 "did you mean 'gcd'?" 'GCD(4, 6)'
    fails 2 'hexadecimal needs 0x' c0ffee
    fails 2 "xxx...'; --help" "$(repeat 500 x)"
}

@test "each word after a function's name is one argument" {
    gives 445 exptmod 4 13 497
    gives 2 exptmod 4 -1 7
    gives 21 mul '1 + 2' '3 + 4 # seven'
    gives 3 add $'1\r\n' $'2\r'
    gives 6 gcd '(12,' '18)'
    gives 5 'sqrt(16)' + 1
    fails 2 'comma' add '1, 2'
    fails 2 "has no '('" mul '1)+(2' 3
    fails 2 "has no ')'" add 'abs(1' '2)'
    fails 2 'argument ends here' add '' 2
    fails 2 "';'" abs '1; 2'
}

@test "multiexp multiplies powers, and names a base that has no inverse" {
    gives 445 multiexp 4 13 497
    gives 1 'multiexp(2, 100, -3, 77, 5, -2, 0, 0, 1001) == mod(2^100 * (-3)^77 * invmod(25, 1001), 1001)'
    gives 0 'multiexp(6, 2^1000000, 5, 3, 1024)'
    fails 3 'no inverse of x3: the gcd with the modulus is 3' 'multiexp(2, -1, 3, 1, 6, -1, 9)'
    fails 3 'modulus must be positive' 'multiexp(2, 3, 4, 5, 0)'
    fails 2 'odd number of arguments, not 4' 'multiexp(2, 3, 4, 5)'
}

@test "bits, digits, popcount and xor" {
    table <<'END'
bits(0) -> 0
bits(-255) -> 8
bits(2^64) -> 65
digits(0) -> 1
digits(10^50 - 1) -> 50
digits(-10^50) -> 51
digits(255, 16) -> 2
digits(256, 16) -> 3
popcount(2^70 - 2) -> 69
xor(12, 10) -> 6
xor(-12, 10) -> -2
END
    fails 3 'at least 2' digits 5 1
    fails 3 'use popcount(abs(a))' popcount -1
}

@test "assert is silent, or ends the script with status 1" {
    gives 7 'assert(-2); 7'
    gives '' -q 'assert(1 < 2)'
    fails_after 1 1 'assertion failed' '1; assert(2 < 1); 3'
}

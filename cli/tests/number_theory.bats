#!/usr/bin/env bats
# Primes, squares, Chinese remainders, counting and random numbers.

load helpers
load scarce

@test "isprime is Baillie-PSW" {
    table <<'END'
isprime(-7) + isprime(0) + isprime(1) -> 0
isprime(2) + isprime(2^255 - 19) + isprime(2^521 - 1) -> 3
isprime(2^523 - 1) + isprime(3317044064679887385961981) -> 0
isprime(5459) + isprime(161027) -> 0
isprime(561) + isprime(271 * 541 * 811) -> 0
END
}

@test "nextprime and prevprime leave out their argument" {
    table <<'END'
nextprime(7) -> 11
nextprime(-5) -> 2
nextprime(10^100) - 10^100 -> 267
prevprime(7) -> 5
prevprime(3) -> 2
2^255 - prevprime(2^255) -> 19
END
    fails 3 'no prime below 2' prevprime 2
    fails 4 'size limit of 8 bits' --max-bits 8 nextprime 251
}

@test "xgcd, kronecker and issquare" {
    table <<'END'
xgcd(240, 46) -> 2 -9 47
xgcd(0, 0) -> 0 0 0
g, s, t = xgcd(-12, 18); g == -12 * s + 18 * t -> 1
kronecker(3, 8) -> -1
kronecker(-1, -1) -> -1
kronecker(2, 6) -> 0
kronecker(1, 0) -> 1
issquare(0) + issquare(3^200) -> 2
issquare(-4) + issquare(3^200 + 1) -> 0
END
}

@test "sqrtmod gives the smaller root, or says why there is none" {
    table <<'END'
sqrtmod(2, 7) -> 3
sqrtmod(-1, 13) -> 5
sqrtmod(14, 7) -> 0
sqrtmod(3, 2) -> 1
sqrtmod(7^140, 2^224 - 2^96 + 1) == 7^70 -> 1
END
    fails 3 'non-residue' sqrtmod 3 7
    fails 3 'not prime' sqrtmod 4 15
    fails 3 'not prime' sqrtmod 0 1
    fails 3 'modulus must be positive' sqrtmod 4 -7
}

@test "crt accepts moduli that share factors" {
    table <<'END'
crt(2, 3, 3, 5, 2, 7) -> 23
crt(3, 4, 5, 6) -> 11
crt(-1, 10) -> 9
END
    fails 3 'no solution' crt 1 4 2 6
    fails 3 'modulus must be positive, but it is zero' crt 1 0 2 5
    fails 2 'even number of arguments, not 3' crt 1 2 3
    fails 4 'size limit of 8 bits' --max-bits 8 crt -1 251 -1 241
}

@test "factorial, binomial and fib" {
    table <<'END'
factorial(0) -> 1
factorial(25) -> 15511210043330985984000000
digits(factorial(10^5)) -> 456574
binomial(100, 50) -> 100891344545564193334812497256
binomial(5, 7) + binomial(5, -1) + binomial(-5, -7) -> 0
binomial(-3, 3) -> -10
binomial(10^30, 10^30 - 1) == 10^30 -> 1
binomial(-1, 10^30 + 1) -> -1
fib(0) -> 0
fib(100) -> 354224848179261915075
fib(-8) -> -21
END
    fails 3 'factorial of a negative' factorial -1
}

@test "a result of exactly --max-bits is given, and one bit more is refused" {
    local call bits
    for call in 'factorial('{4,5,99,5000}')' 'fib('{9,10,-1000,50001}')' \
        'binomial('{9,1000,-1000,10^30}', '{4,5}')' 'binomial('{600,5000,2^64}', 300)'; do
        bits=$("$TMCALC" "bits($call)")
        gives '' -q --max-bits "$bits" "$call"
        fails 4 'size limit' --max-bits $((bits - 1)) "$call"
    done
}

# Any of these that was begun would run out of memory. The first three are just over the limit.
@test "a result over --max-bits is refused before any work" {
    needs_own_memory
    local call
    for call in 'factorial(12150875)' 'fib(386659840)' 'binomial(2^28 + 18, 2^27 + 9)' \
        {factorial,fib,randbits,randprime}'('{10^12,2^64,10^100}')' 'fib(-10^12)' \
        'binomial('{10^12,-10^12,10^100}', 10^8)' 'binomial(10^100, 10^50)'; do
        (ulimit -v 32768 && fails 4 'size limit' "$call")
    done
}

@test "random numbers cover their range and no more" {
    values() { repeat 200 "$1;" | "$TMCALC" --seed 1 | sort -nu | xargs; }
    [[ $(values 'random(5)') == '0 1 2 3 4' ]]
    [[ $(values 'random(1)') == 0 ]]
    [[ $(values 'randbits(3)') == '0 1 2 3 4 5 6 7' ]]
    [[ $(values 'randbits(0)') == 0 ]]
    [[ $(values 'randprime(2)') == '2 3' ]]
    [[ $(values 'randprime(5)') == '17 19 23 29 31' ]]
    gives 1 'p = randprime(256); isprime(p) && bits(p) == 256'
    fails 3 'positive n' random 0
    fails 3 'negative number of bits' randbits -1
    fails 3 'at least 2 bits' randprime 1
}

@test "random numbers repeat under a seed, and only then" {
    local call
    for call in 'random(10^40)' 'randbits(128)' 'randprime(128)'; do
        gives "$("$TMCALC" --seed 7 "$call")" --seed 7 "$call"
        [[ $("$TMCALC" --seed 7 "$call") != "$("$TMCALC" --seed 8 "$call")" ]]
        [[ $("$TMCALC" "$call") != "$("$TMCALC" "$call")" ]]
    done
    # The first word of SplitMix64 from 0.
    gives 0xe220a8397b1dcdaf --seed 0 -o 16 randbits 64
}

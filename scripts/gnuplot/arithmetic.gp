# tmath's speed as a multiple of GMP's against λ, with a line for each operation that has no
# exponent, from a result file of tmbench. Even moduli are left out.
#
#   gnuplot -c arithmetic.gp RESULTS.csv PICTURE.svg [NAME=VALUE ...]
#
# The picture may also end in .png. The names are:
#   kernel, cpu
#          which rows to draw; by default, as in the first of tmath's rows that fits the other
#   title, subtitle

script = "arithmetic.gp"
settings = ""
home = ARG0[1:strlen(ARG0) - strlen(script)]
call home . "common.gp" ARG1 ARG2 ARG3 ARG4 ARG5 ARG6 ARG7 ARG8 ARG9

OPERATIONS = "mul sqr div invmod gcd jacobi root toradix fromradix"
operation_of(_) = place_in(OPERATIONS, strcol("op"))
is_usable(_) = is_timed(0) && operation_of(0) && text_of("modulus") ne "even" && \
    (is_ours(0) || strcol("impl") eq "gmp")
held = "kernel cpu"
distance(_) = is_usable(0) ? 0 : NaN
load home . "series.gp"

# ---- Reading ----

# Times of different runs must not be compared, so a row of another run resets its point's times.

sizes = version = ""
meet(_) = (sizes = with_size(sizes, size_of("lambda")), \
    version = is_ours(0) ? version : text_of("version"), 0)
stats data using (in_series(0) && is_usable(0) ? meet(0) : 0) nooutput
points = count_of(sizes)
array X[points]
do for [size in sizes] { X[rank_of(sizes, size + 0)] = size + 0 }

slots = words(OPERATIONS) * points
array Run[slots]
array Ours[slots]
array Theirs[slots]
array Speed[slots]
do for [j = 1:slots] { Run[j] = "-"; Speed[j] = NaN }
at(group, i) = (group - 1) * points + int(i)
enter(j, run, time) = ( \
    Run[j] ne run ? (Run[j] = run, Ours[j] = FAR, Theirs[j] = FAR) : 0, \
    is_ours(0) ? (Ours[j] = smaller(Ours[j], time)) : (Theirs[j] = smaller(Theirs[j], time)), \
    Ours[j] < FAR && Theirs[j] < FAR ? (Speed[j] = real(Theirs[j]) / Ours[j]) : 0)
stats data using (in_series(0) && is_usable(0) ? enter(at(operation_of(0), \
    rank_of(sizes, size_of("lambda"))), run_of(0), column("median_ns")) : 0) nooutput

# ---- What is drawn. A line passes straight over the sizes that only other operations have. ----

array Line[words(OPERATIONS)]
array Order[words(OPERATIONS)]
array Mark[slots]
array Path[slots]
array Panel[1] = [""]
array Drawn[1] = [""]
panels = 1
lines = 0
low = high = 1.0
curve(panel, line) = line
do for [o = 1:words(OPERATIONS)] {
    if ((sum [i = 1:points] is_known(Speed[at(o, i)])) == 0) { continue }
    lines = lines + 1
    Line[lines] = word(OPERATIONS, o)
    Order[lines] = o
    Drawn[1] = Drawn[1] . sprintf(" %d", lines)
    last = 0
    do for [i = 1:points] {
        speed = Speed[at(o, i)]
        Mark[at(lines, i)] = speed
        Path[at(lines, i)] = speed
        if (!is_known(speed)) { continue }
        do for [between = last + 1:last > 0 ? i - 1 : 0] {
            share = log(real(X[between]) / X[last]) / log(real(X[i]) / X[last])
            Path[at(lines, between)] = Speed[at(o, last)] ** (1 - share) * speed ** share
        }
        last = i
        low = smaller(low, speed)
        high = larger(high, speed)
    }
}
if (lines == 0) {
    print script . ": " . data . " has no arithmetic of tmath and GMP in one run"
    exit status 2
}

title = either(setting("title"), "tmath against GMP: arithmetic")
subtitle = either(setting("subtitle"), joined("GMP " . version, subtitle))
x_label = "λ (bits)"
y_label = "speed (× GMP's)"
by = "operation"
is_ratio = is_rate = 0
set arrow 1 from graph 0, first 1 to graph 1, first 1 nohead linecolor "#777777"
load home . "panels.gp"

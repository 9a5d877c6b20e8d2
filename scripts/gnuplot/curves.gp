# Curves against a size, from a result file of tmbench.
#
#   gnuplot -c curves.gp RESULTS.csv PICTURE.svg [NAME=VALUE ...]
#
# The picture may also end in .png. The names are:
#   x      lambda (the default), k, n, batch or base_bits
#   y      time        the median (the default)
#          speedup     over separate at its fastest window, or over no-table, no-exit or loop
#          products    squarings and multiplications: formula (lines) and count (points)
#          predicted   the speed-up over separate that the numbers of products predict
#          exit-rate   how often the early exit fires
#   by     contender   a line for each algorithm, at its fastest window, and rival (the default)
#          window      a panel for each algorithm, and a line for each window
#          source      a panel for each algorithm, and a line for each label, kernel and CPU
#          inputs      a panel for each kind of inputs, and a line for each algorithm
#   lambda, k, n, batch
#          the sizes that x does not vary; by default, the nearest to 2048, 256, 2 and 64
#   op, modulus, race, inputs, kernel, cpu
#          which rows to draw; by default, as in the first of tmath's rows that fits the others
#   title, subtitle

script = "curves.gp"
settings = "x y by lambda k"
home = ARG0[1:strlen(ARG0) - strlen(script)]
call home . "common.gp" ARG1 ARG2 ARG3 ARG4 ARG5 ARG6 ARG7 ARG8 ARG9
load home . "formulas.gp"

x_name = either(setting("x"), "lambda")
y_name = either(setting("y"), "time")
is_count = y_name eq "products" || y_name eq "predicted"
is_ratio = y_name eq "speedup" || y_name eq "predicted"
is_rate = y_name eq "exit-rate"
by = is_count ? "window" : is_rate ? "size" : either(setting("by"), "contender")
x_kind = place_in("lambda k n base_bits batch", x_name)
y_kind = place_in("time speedup products predicted exit-rate", y_name)
if (!x_kind || !y_kind || !(is_rate || place_in("contender window source inputs", by))) {
    print script . ": unknown x, y or by; the head of the script lists them"
    exit status 2
}

# ---- Which rows, and where each belongs ----

value_of(_) = is_rate ? 100 * number_of("exit_rate") : \
    is_count ? number_of("squarings") + number_of("multiplications") : \
    number_of("median_ns") / 1000
is_usable(_) = is_known(value_of(0)) && size_of(x_name) > 0 && \
    (by eq "window" ? is_explicit(0) && size_of("w") > 0 : by eq "contender" || is_ours(0)) && \
    (by ne "inputs" || text_of("inputs") ne "")
is_baseline(_) = is_ours(0) && place_in("separate no-table no-exit loop", strcol("algo"))

held = "op modulus race" . (by eq "inputs" ? "" : " inputs") . (by eq "source" ? "" : " kernel cpu")
do for [name in is_rate ? "k n" : "lambda k n batch"] {
    held = held . (name eq x_name ? "" : " " . name)
}
off(name, usual) = name eq x_name || size_of(name) == 0 ? 0 : abs(log(column(name) / usual))
distance(_) = is_usable(0) && (y_name ne "speedup" || is_baseline(0)) ? \
    off("lambda", 2048) + off("k", 256) + off("n", 2) + off("batch", 64) : NaN
load home . "series.gp"

other_size = x_name eq "lambda" ? "base_bits" : "lambda"
source_of(_) = by ne "source" ? "-" : \
    either(joined(joined(text_of("label"), text_of("kernel")), text_of("cpu")), "-")
panel_of(_) = by eq "inputs" ? strcol("inputs") . " inputs: the exit " . \
        (strcol("inputs") eq "coprime" ? "cannot fire" : "fires") : \
    by eq "window" || by eq "source" ? strcol("algo") : ""
line_of(_) = by eq "window" ? "w=" . strcol("w") : by eq "source" ? source_of(0) : \
    by eq "size" ? (x_name eq "lambda" ? "base of " : "λ = ") . strcol(other_size) . " bits" : \
    is_ours(0) ? strcol("algo") : strcol("impl")
# A contender or window has the same colour and mark in every picture. The key is in this order.
STYLED = EXPLICIT . " gmp openssl auto no-table no-exit comb loop"
order_of(_) = by eq "window" ? size_of("w") : by eq "size" ? size_of(other_size) : \
    by eq "source" ? 0 : place_in(STYLED, line_of(0))

# ---- Reading ----

stats data using (in_series(0) && is_usable(0)) nooutput
most = int(STATS_sum)
array Panel[most]
array Line[most]
array Order[most]
array Source[most]
panels = lines = sources = 0
sizes = ""
panel_at(name) = sum [a_ = 1:panels] (Panel[a_] eq name ? a_ : 0)
line_at(name) = sum [a_ = 1:lines] (Line[a_] eq name ? a_ : 0)
source_at(name) = sum [a_ = 1:sources] (Source[a_] eq name ? a_ : 0)
meet(panel, line, source) = (sizes = with_size(sizes, size_of(x_name)), \
    panel_at(panel) ? 0 : (panels = panels + 1, Panel[panels] = panel, 0), \
    line_at(line) ? 0 : (lines = lines + 1, Line[lines] = line, Order[lines] = order_of(0)), \
    source_at(source) ? 0 : (sources = sources + 1, Source[sources] = source, 0))
stats data using (in_series(0) && is_usable(0) ? meet(panel_of(0), line_of(0), source_of(0)) : 0) \
    nooutput
points = count_of(sizes)
array X[points]
do for [size in sizes] { X[rank_of(sizes, size + 0)] = size + 0 }

# Values of different runs must not be compared, so each size shows one run: the last in the file
# for that source or, with by=inputs, for that panel.
array Run[sources * panels * points]
array Baseline[sources * points]
array Least[panels * lines * points]
do for [i = 1:|Baseline|] { Baseline[i] = NaN }
do for [i = 1:|Least|] { Least[i] = NaN }
at(group, i) = (group - 1) * points + int(i)
curve(panel, line) = (panel - 1) * lines + line
point_of(_) = rank_of(sizes, size_of(x_name))
run_at(_) = at(by eq "inputs" ? panel_at(panel_of(0)) : source_at(source_of(0)), point_of(0))
stats data using (in_series(0) && is_usable(0) ? (Run[run_at(0)] = run_of(0), 0) : 0) nooutput
baseline = "separate"
enter(i, b, value) = (Least[i] = smaller(Least[i], value), \
    is_baseline(0) ? (Baseline[b] = smaller(Baseline[b], value), baseline = strcol("algo"), 0) : 0)
stats data using (in_series(0) && is_usable(0) && Run[run_at(0)] eq run_of(0) ? \
    enter(at(curve(panel_at(panel_of(0)), line_at(line_of(0))), point_of(0)), \
        at(source_at(source_of(0)), point_of(0)), value_of(0)) : 0) nooutput

# ---- What is drawn: marks, and lines through them or, for counts, through the formula ----

array Mark[|Least|]
array Path[|Least|]
array Drawn[panels]
size_in(name, i) = name eq x_name ? X[i] : held_at(name) + 0
low = FAR
high = 0
do for [p = 1:panels] {
    Drawn[p] = ""
    do for [l = 1:lines] {
        is_drawn = (sum [i = 1:points] is_known(Least[at(curve(p, l), i)])) > 0
        Drawn[p] = Drawn[p] . (is_drawn ? sprintf(" %d", l) : "")
        do for [i = 1:is_drawn ? points : 0] {
            j = at(curve(p, l), i)
            mark = is_ratio ? Baseline[at(by eq "source" ? l : 1, i)] / larger(1e-9, Least[j]) : \
                Least[j]
            path = mark
            if (is_count) {
                n = size_in("n", i)
                k = size_in("k", i)
                # No line is drawn where a joint table would have over 2^32 entries.
                path = place_in("kary yll", Panel[p]) && n * Order[l] > 32 ? NaN : \
                    larger(1, formula(Panel[p], n, Order[l], k))
                path = is_ratio ? fewest_separate(n, 10, k) / path : path
            }
            Mark[j] = mark
            Path[j] = path
            low = smaller(mark > 0 ? mark : FAR, smaller(path, low))
            high = larger(mark, larger(path, high))
        }
    }
}

array XLabel[5] = ["λ (bits)", "k (bits)", "n (bases)", "base (bits)", "batch (items)"]
timed = x_name eq "batch" || held_at("batch") ne "" ? "batch" : "call"
array YLabel[5] = ["time per " . timed . " (µs)", "speed (× " . baseline . ")", "products per call", \
    "speed (× separate)", "early exits (% of calls)"]
array Heading[5] = ["Time", "Speed-up over " . baseline, "Products, by formula and count", \
    "Speed-up that the products predict", "How often the early exit fires"]
title = either(setting("title"), Heading[y_kind] . ": " . series)
x_label = XLabel[x_kind]
y_label = YLabel[y_kind]
load home . "panels.gp"

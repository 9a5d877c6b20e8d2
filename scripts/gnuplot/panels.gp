# Draws the lines that curves.gp or arithmetic.gp has gathered: panels on common axes, and one key
# below them.

# ---- Layout, in pixels ----

per_row = panels == 4 ? 2 : smaller(panels, 3)
panel_rows = (panels + per_row - 1) / per_row
panel_width = per_row == 1 ? 640 : per_row == 2 ? 400 : 330
panel_height = panels == 1 ? 340 : 250
step_across = panel_width + 26
step_down = panel_height + 96
width = 100 + per_row * step_across

MOST_LETTERS = 90
entry(l) = strlen(Line[l]) > MOST_LETTERS ? Line[l][1:MOST_LETTERS - 1] . "…" : Line[l]
entry_width = 0
do for [l = 1:lines] { entry_width = larger(entry_width, 66 + 7.6 * strlen(entry(l))) }
width = larger(width, entry_width + 60)
entries_per_row = larger(1, int((width - 80) / entry_width))
key_top = 62 + panel_rows * step_down
height = key_top + 22 * ((lines + entries_per_row - 1) / entries_per_row) + 10
load home . "canvas.gp"

# ---- Axes ----

set logscale x 2
set xrange [X[1] / 1.15:X[points] * 1.15]
set xlabel x_label
set xtics nomirror ()
# Every size gets a tic, but a label only if that does not overlap the label before.
pixel_of(i) = panel_width * log(X[i] / real(X[1])) / log(1.32 * X[points] / X[1])
free_from = -FAR
do for [i = 1:points] {
    name = sprintf("%d", X[i])
    # Over a wide range, only the powers of two are named.
    is_wide = X[points] / X[1] > 2 ** 14 && points > 16
    is_power = (int(X[i]) & (int(X[i]) - 1)) == 0
    name = is_wide && is_power ? sprintf("2^%.0f", log(X[i]) / log(2)) : name
    fits = (is_power || !is_wide) && \
        pixel_of(i) - 4.5 * strlen(name) >= free_from
    set xtics add ((fits ? name : "") X[i])
    free_from = fits ? pixel_of(i) + 4.5 * strlen(name) + 4 : free_from
}

set ytics nomirror
if (is_ratio || is_rate) {
    set yrange [0:larger(high, 1) * 1.08]
} else {
    low = smaller(low, larger(high, 1)) / 1.5
    high = larger(high, low) * 1.5
    set logscale y 10
    set yrange [low:high]
    set ytics ()
    do for [decade = floor(log10(low)):ceil(log10(high))] {
        do for [digit in high / low > 1000 ? "1" : high / low > 8 ? "1 2 5" : "1 1.5 2 3 5 7"] {
            set ytics add (digit * 10.0 ** decade)
        }
    }
}
set grid xtics ytics linetype 1 linecolor "#e6e6e6"
if (is_ratio) { set arrow 1 from graph 0, first 1 to graph 1, first 1 nohead linecolor "#777777" }

# ---- Styles. Lines differ in their marks as well as their colours. ----

array Shape[9] = [5, 9, 7, 13, 11, 4, 8, 6, 12]
rank(l) = sum [o_ = 1:lines] (Order[o_] < Order[l] || (Order[o_] == Order[l] && o_ <= l))
style(l) = by eq "size" || Order[l] == 0 ? rank(l) : Order[l]
do for [l = 1:lines] {
    dashes = by eq "contender" && place_in("gmp openssl", Line[l]) || \
        (by eq "operation" && style(l) > |Hue|) ? 2 : 1
    set style line l linecolor rgb Hue[(style(l) - 1) % |Hue| + 1] linewidth 1.5 \
        pointtype Shape[(style(l) - 1) % |Shape| + 1] pointsize (is_png ? 1 : 0.7) \
        dashtype dashes
}

# ---- Drawing ----

set multiplot
do for [p = 1:panels] {
    left = 100 + (p - 1) % per_row * step_across
    top = 88 + (p - 1) / per_row * step_down
    set lmargin at screen across(left)
    set rmargin at screen across(left + panel_width)
    set tmargin at screen down(top)
    set bmargin at screen down(top + panel_height)
    set label 3 Panel[p] at screen across(left + panel_width / 2), down(top - 13) center
    set ylabel (left == 100 ? y_label : "")
    set format y (left == 100 ? "%.7g" : "")
    plot for [l in Drawn[p]] X using 2:(Path[at(curve(p, l + 0), $1)]) \
            with lines linestyle (l + 0), \
        for [l in Drawn[p]] X using 2:(Mark[at(curve(p, l + 0), $1)]) \
            with points linestyle (l + 0)
    unset label
}

# The key is drawn by hand, as gnuplot's own misjudges the width of text.
unset border; unset tics; unset grid; unset arrow; unset logscale; unset xlabel; unset ylabel
set margins at screen across(0), at screen 1, at screen 0, at screen 1
set xrange [0:width - margin]
set yrange [height:0]
key_x(l) = 60 + (rank(l) - 1) % entries_per_row * entry_width
key_y(l) = key_top + 10 + (rank(l) - 1) / entries_per_row * 22
do for [l = 1:lines] { set label l entry(l) at key_x(l) + 42, key_y(l) font small_font }
array Stroke[3] = [0, 17, 34]
plot for [l = 1:lines] Stroke using (key_x(l) + $2):(key_y(l)) with lines linestyle l, \
    for [l = 1:lines] Stroke every ::1::1 using (key_x(l) + $2):(key_y(l)) with points linestyle l
unset multiplot
unset output

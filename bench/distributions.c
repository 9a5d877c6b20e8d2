#include "distributions.h"

#include <float.h>
#include <math.h>

enum { BISECTIONS = 64 };

/* The probability of exceeding x, for x > 0. */
typedef double upper_tail(double x, double degrees);

static double normal_tail(double x, double degrees)
{
    (void)degrees;
    return erfc(x / M_SQRT2) / 2;
}

/* The regularised incomplete beta function I_x(a, b), with y = 1 - x, for x ≤ (a+1) / (a+b+2).
 * It is x^a y^b / (a B(a, b)) times the hypergeometric series F(a + b, 1; a + 1; x), whose terms
 * are positive and, for such x, fall from the first on. */
static double incomplete_beta(double x, double y, double a, double b)
{
    double sum = 0;
    double term = 1;
    for (long i = 0; term > sum * DBL_EPSILON; i++) {
        sum += term;
        term *= x * (a + b + (double)i) / (a + 1 + (double)i);
    }
    return exp(a * log(x) + b * log(y) + lgamma(a + b) - lgamma(a) - lgamma(b)) * sum / a;
}

/* P(|T| > t) = I_x(degrees / 2, 1/2) at x = degrees / (degrees + t²), and
 * I_x(a, b) = 1 - I_y(b, a). */
static double student_tail(double t, double degrees)
{
    const double x = degrees / (degrees + t * t);
    const double y = t * t / (degrees + t * t);
    const double a = degrees / 2;
    const double b = 0.5;
    if (x <= (a + 1) / (a + b + 2)) {
        return incomplete_beta(x, y, a, b) / 2;
    }
    return (1 - incomplete_beta(y, x, b, a)) / 2;
}

/* Of a distribution that is symmetric about 0. */
static double quantile(upper_tail *tail, double p, double degrees)
{
    const double wanted = fmin(p, 1 - p);
    double low = 0;
    double high = 1;
    while (tail(high, degrees) > wanted) {
        high *= 2;
    }
    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = (low + high) / 2;
        if (tail(middle, degrees) > wanted) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return p < 0.5 ? -low : low;
}

double normal_quantile(double p)
{
    return quantile(normal_tail, p, INFINITY);
}

double student_quantile(double p, double degrees)
{
    return quantile(student_tail, p, degrees);
}

/* Strict headers leave names such as y1 to the learner, but they also hide these. */
#include_next <math.h>
#ifndef M_PI
#define M_PI 3.14159265358979323846
#define M_E 2.7182818284590452354
#endif

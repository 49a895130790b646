//! Gives every platform the same sines, cosines and powers, so that a script has one trace everywhere.
//!
//! `f64::sin` and the like call the system's C library, and no two of those round alike. These take
//! its place when the program is linked. That reaches the calls in glam, rapier and the engine's
//! animations too, whose own switches for it would also send every square root through a function.

#![expect(unsafe_code, reason = "a symbol is replaced by giving a function its name")]

use std::mem::MaybeUninit;

macro_rules! from_libm {
    ($number:ty, $arguments:tt: $($name:ident),+) => {
        $(from_libm!($number, $name $arguments);)+
    };
    ($number:ty, $name:ident ($($argument:ident),+)) => {
        // SAFETY: it has the signature and the meaning of the C function.
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $number),+) -> $number {
            libm::$name($($argument),+)
        }
    };
}

from_libm!(f64, (x): sin, cos, tan, asin, acos, atan, exp, exp2, exp10, log, log2, log10, tanh, cbrt);
from_libm!(f32, (x): sinf, cosf, tanf, asinf, acosf, atanf, expf, exp2f, exp10f, logf, log2f, log10f, tanhf, cbrtf);
from_libm!(f64, (x, y): atan2, hypot, pow);
from_libm!(f32, (x, y): atan2f, hypotf, powf);

// The compiler joins a sine and a cosine into one of these only on some systems, so they must
// give just what the two would.
// SAFETY: each has the signature and the meaning of the C function.
#[unsafe(no_mangle)]
extern "C" fn sincos(x: f64, sine: &mut MaybeUninit<f64>, cosine: &mut MaybeUninit<f64>) {
    sine.write(libm::sin(x));
    cosine.write(libm::cos(x));
}

#[unsafe(no_mangle)]
extern "C" fn sincosf(x: f32, sine: &mut MaybeUninit<f32>, cosine: &mut MaybeUninit<f32>) {
    sine.write(libm::sinf(x));
    cosine.write(libm::cosf(x));
}

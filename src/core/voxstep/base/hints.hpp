#pragma once

// Hints for the optimiser, in each compiler's spelling. None changes a result.

#if defined(__GNUC__) || defined(__clang__)
#define VOXSTEP_ALWAYS_INLINE [[gnu::always_inline]] inline
#define VOXSTEP_NOINLINE [[gnu::noinline]]
#define VOXSTEP_FLATTEN [[gnu::flatten]]
#define VOXSTEP_COLD [[gnu::cold]]
#define VOXSTEP_UNROLL_AXES _Pragma("GCC unroll 3")
#else
#define VOXSTEP_ALWAYS_INLINE __forceinline
#define VOXSTEP_NOINLINE __declspec(noinline)
#define VOXSTEP_FLATTEN
#define VOXSTEP_COLD
#define VOXSTEP_UNROLL_AXES
#endif

#pragma once

// PHAME_VECTORISED marks a function whose plain loops should use the widest vectors that the processor has. The results
// are the same in every variant, because nothing is fused or reassociated.
#if defined(__x86_64__) && defined(__ELF__) && !defined(__clang__)
#define PHAME_VECTORISED __attribute__((target_clones("arch=x86-64-v4", "avx2", "default")))
#else
#define PHAME_VECTORISED
#endif

"""Compiled loops, and the only importer of Numba. Kernels trust their input: `maths` checks it."""

"""How kernels are compiled with Numba, and the vector and random-number helpers they share."""

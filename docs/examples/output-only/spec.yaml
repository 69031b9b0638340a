format: 1
title: Count the primes up to N, by any means
output_only: true

files: {input: sum.in, output: sum.out}

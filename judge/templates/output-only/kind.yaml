output_only: true

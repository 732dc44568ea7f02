tolerance: {1a: 0.02}
void: [1c]
marks: {"001": {4a: 5}}
follow_through: 50%

package coach

var gains = [Groups][Stages]int64{{15, 12, 5}, {25, 15, 0}, {20, 0, 0}, {20, 15, 5}, {20, 15, 0}}

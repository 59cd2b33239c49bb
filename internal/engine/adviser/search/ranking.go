package search

import "harpan/internal/engine/adviser/value"

type entry struct {
	worth value.Chance
	node  int32
}

// ranking is a binary heap with the greatest worth first. Unlike
// container/heap it does not allocate for each entry.
type ranking []entry

func (r *ranking) push(e entry) {
	*r = append(*r, e)
	heap, i := *r, len(*r)-1
	for ; i > 0 && heap[(i-1)/2].worth < e.worth; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = e
}

func (r *ranking) pop() entry {
	heap, size := *r, len(*r)-1
	best, last := heap[0], heap[size]
	i := 0
	for child := 1; child < size; child = 2*i + 1 {
		if child+1 < size && heap[child+1].worth > heap[child].worth {
			child++
		}
		if heap[child].worth <= last.worth {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i] = last
	*r = heap[:size]
	return best
}

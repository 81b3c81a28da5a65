package jsonscan

// TreeSize estimates the memory that text takes beyond its length once it is decoded into maps and slices.
// For tiny values that is many times the length. The text need not be valid.
func TreeSize(text []byte) (size int) {
	const perNode = 64
	quoted := false
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			quoted = !quoted
		case '{', '[', ',', ':':
			if !quoted {
				size += perNode
			}
		}
	}
	return size
}

package secret

// RevealAll reveals each value of a map.
func RevealAll(values map[string]Value) map[string]string {
	revealed := make(map[string]string, len(values))
	for name, value := range values {
		revealed[name] = value.Reveal()
	}
	return revealed
}

package config

import (
	"encoding/json"
	"strings"
	"time"
)

// JSON is any YAML value, as JSON.
type JSON []byte

// UnmarshalYAML decodes through the caller's decoder, which keeps its line numbers.
func (j *JSON) UnmarshalYAML(decode func(any) error) error {
	var members map[string]JSON
	var items []JSON
	var scalar any
	var typed string
	var err error
	switch {
	case decode(&scalar) != nil || isMapping(scalar):
		if err = decode(&members); err == nil {
			*j, err = json.Marshal(members)
		}
	case decode(&items) == nil:
		*j, err = json.Marshal(items)
	case decode(&typed) == nil:
		*j, err = scalarAsJSON(scalar, typed)
	default:
		*j, err = json.Marshal(scalar)
	}
	return err
}

// scalarAsJSON keeps the spelling of what YAML would round, or read as octal or as a date: 1712345678.000100, 01234, 2030-01-31.
func scalarAsJSON(value any, typed string) ([]byte, error) {
	switch value.(type) {
	case time.Time:
		return json.Marshal(typed)
	case int, int64, uint64, float64:
		if json.Valid([]byte(typed)) {
			return []byte(typed), nil
		}
		if strings.Trim(typed, "0123456789") == "" {
			return json.Marshal(typed)
		}
	}
	return json.Marshal(value)
}

func isMapping(value any) bool {
	switch value.(type) {
	case map[string]any, map[any]any:
		return true
	}
	return false
}

// MarshalJSON implements json.Marshaler.
func (j JSON) MarshalJSON() ([]byte, error) { return json.RawMessage(j).MarshalJSON() }

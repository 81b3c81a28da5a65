package classify

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/jsonscan"
	"github.com/procura-broker/procura/internal/wording"
)

// detachedArguments are the fields of a call that travel as a JSON object outside its body.
type detachedArguments struct {
	object []byte
	place  wording.Place
}

// readDetached finds the connector's json_arguments and notes those that are declared.
func (c *Call) readDetached(header http.Header) error {
	if c.Connector == nil || c.Connector.JSONArguments == (connector.JSONArguments{}) {
		return nil
	}
	given := c.findDetached(header)
	if len(given) > 1 {
		return ambiguous("The call's arguments are given more than once. Send them in one header or one query parameter.")
	}
	if len(given) == 0 || given[0].Value == "" || given[0].Value == "null" {
		return nil
	}
	object := []byte(given[0].Value)
	members, err := jsonscan.Members(object)
	if err != nil {
		return ambiguous("%s must be a strict JSON object: %v.", given[0].Name, err)
	}
	for _, member := range members {
		if declared, ok := c.argument(readName(member.Key)); ok {
			c.note(declared, jsonText(member.Value))
		}
	}
	c.detached = detachedArguments{object, given[0].Place}
	return nil
}

func (c *Call) findDetached(header http.Header) (given []wording.Field) {
	names := c.Connector.JSONArguments
	for name, values := range header {
		if sameName(name, names.Header) {
			for _, value := range values {
				given = append(given, wording.Field{Place: wording.InHeader, Name: names.Header, Value: value})
			}
		}
	}
	for field := range strings.FieldsFuncSeq(c.query, func(r rune) bool { return r == '&' || r == ';' }) {
		if name, value, _ := strings.Cut(field, "="); names.Param != "" && readName(unescapeField(name)).is(names.Param) {
			given = append(given, wording.Field{Place: wording.InQuery, Name: names.Param, Value: unescapeField(value)})
		}
	}
	return given
}

func (f *facts) addDetached() {
	if f.call.detached.object == nil {
		return
	}
	start := len(f.Fields)
	f.addJSON(f.call.detached.object)
	for i := start; i < len(f.Fields); i++ {
		f.Fields[i].Place = f.call.detached.place
	}
}

func (c *Call) isArgumentHeader(name string) bool {
	return c.Connector != nil && namedIn(c.Connector.ArgumentHeaders, name)
}

// addHeaders lists the connector's argument_headers.
func (f *facts) addHeaders(header http.Header) {
	for _, name := range slices.Sorted(maps.Keys(header)) {
		if f.call.isArgumentHeader(name) {
			for _, value := range header[name] {
				f.addField(wording.InHeader, name, value)
			}
		}
	}
}

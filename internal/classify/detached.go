package classify

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/jsonscan"
	"github.com/procura-broker/procura/internal/wording"
)

// detachedArguments are the fields of a call that travel as a JSON object outside its body.
type detachedArguments struct {
	object []byte
	place  wording.Place
}

func (c *Call) takesDetached() bool {
	return c.Connector != nil && c.Connector.JSONArguments != (connector.JSONArguments{})
}

// readDetached finds the connector's json_arguments and notes those that are declared.
func (c *Call) readDetached(header http.Header) error {
	if !c.takesDetached() {
		return nil
	}
	given := c.findDetached(header)
	if len(given) == 0 {
		return nil
	}
	if len(given) > 1 {
		return ambiguous("The call's arguments are given more than once. Send them in one header or one query parameter.")
	}
	text, err := decodeDetached(given[0])
	if err != nil || text == "" || text == "null" {
		return err
	}
	object := []byte(text)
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

// findDetached returns each header and each pair of the query, undecoded, in which some server could find the arguments.
func (c *Call) findDetached(header http.Header) (given []wording.Field) {
	names := c.Connector.JSONArguments
	for name, values := range header {
		if sameName(name, names.Header) {
			for _, value := range values {
				given = append(given, wording.Field{Place: wording.InHeader, Name: names.Header, Value: value})
			}
		}
	}
	for pair := range strings.SplitSeq(c.query, "&") {
		for field := range strings.SplitSeq(pair, ";") {
			if name, _, _ := strings.Cut(field, "="); names.Param != "" && readName(unescapeField(name)).is(names.Param) {
				given = append(given, wording.Field{Place: wording.InQuery, Name: names.Param, Value: pair})
			}
		}
	}
	return given
}

// decodeDetached takes only what all servers decode alike, as one quote more or less makes another object.
func decodeDetached(given wording.Field) (string, error) {
	if given.Place == wording.InHeader {
		if strings.ContainsFunc(given.Value, func(r rune) bool { return r > unicode.MaxASCII }) {
			return "", ambiguous(`%s must be ASCII. Write other characters as \uXXXX.`, given.Name)
		}
		return given.Value, nil
	}
	form, err := url.ParseQuery(given.Value)
	if err != nil || !form.Has(given.Name) {
		return "", ambiguous("The query parameter %s is misspelt, or has a semicolon or a bad escape.", given.Name)
	}
	return form.Get(given.Name), nil
}

func (c *Call) eachInDetached(source connector.Source, visit visitor) error {
	if c.detached.object == nil {
		return nil
	}
	return eachInJSON(c.detached.object, source, visit)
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

package classify

import (
	"bytes"
	"encoding/json"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/connector"
)

// raiseByQuery adds the permissions that the query's parameters call for. A rule sees a.b=x,y as {"a":{"b":"x"}}, and then with y.
func (c *Call) raiseByQuery() {
	rules, _ := c.Connector.Raisers()
	if len(rules.Permissions) == 0 {
		return
	}
	// Some servers also end a field at a semicolon.
	fields := slices.Concat(strings.Split(c.query, "&"), strings.FieldsFunc(c.query, func(r rune) bool { return r == '&' || r == ';' }))
	for _, field := range slices.Compact(slices.Sorted(slices.Values(fields))) {
		name, value, _ := strings.Cut(field, "=")
		name = strings.TrimLeft(strings.TrimSpace(unescapeField(name)), "$")
		if len(name) > maxName || strings.Contains(name, "%") {
			c.need(rules.Permissions...)
			return
		}
		var opening []byte
		steps := strings.Split(name, ".")
		for _, step := range steps {
			opening = append(append(append(opening, '{'), quoted(step)...), ':')
		}
		for _, item := range listItems(unescapeField(value)) {
			literal := []byte(item)
			if item != "false" {
				literal = quoted(item)
			}
			c.need(rules.Match(slices.Concat(opening, literal, bytes.Repeat([]byte("}"), len(steps))))...)
		}
	}
}

func quoted(text string) []byte {
	literal, _ := json.Marshal(text)
	return literal
}

// listItems reads a value as OData does: a(options),b lists a and b. If the options could name more, the one item is all of the value.
func listItems(value string) (items []string) {
	if lower := fold(value); strings.Contains(lower, "expand") || strings.Contains(lower, "levels") || strings.ContainsAny(value, `"%@\`) {
		return []string{value}
	}
	var item []byte
	depth, inText := 0, false
	for _, b := range []byte(value) {
		switch {
		case depth > 0 && b == '\'':
			inText = !inText
		case inText:
		case b == '(':
			depth++
		case b == ')' && depth > 0:
			depth--
		case depth > 0:
		case b == ',':
			items, item = append(items, strings.TrimSpace(string(item))), nil
		default:
			item = append(item, b)
		}
	}
	if depth > 0 || len(items) > maxListItems {
		return []string{value}
	}
	return append(items, strings.TrimSpace(string(item)))
}

const (
	maxListItems = 64
	// maxMetadata is how much of an upload is searched for its metadata.
	maxMetadata    = 1 << 20
	uploadProtocol = "X-Goog-Upload-Protocol"
)

// raiseByMetadata adds the permissions that a resource's description calls for, or all that it could if it cannot be read.
func (c *Call) raiseByMetadata(r *http.Request) error {
	_, rules := c.Connector.Raisers()
	if len(rules.Permissions) == 0 || r.ContentLength == 0 || c.upload && c.isBareUpload(r) {
		return nil
	}
	limit := int64(maxBody)
	if c.upload {
		limit = maxMetadata
	}
	start, err := io.ReadAll(io.LimitReader(c.reserving(r.Body), limit))
	if err != nil {
		return errUnreadable(err)
	}
	wrapBody(r, io.MultiReader(bytes.NewReader(start), r.Body))
	c.need(raisedBy(rules, r.Header, start, int64(len(start)) < limit)...)
	return nil
}

// isBareUpload reports whether Google takes the body for a file, or a piece of one, and nothing else.
func (c *Call) isBareUpload(r *http.Request) bool {
	query, err := url.ParseQuery(c.query)
	if err != nil {
		return false
	}
	if query.Get("upload_id") != "" {
		return true
	}
	for name := range query {
		if name != "uploadType" && strings.Contains(fold(name), "upload") {
			return false
		}
	}
	return slices.Equal(query["uploadType"], []string{"media"}) && r.Header[uploadProtocol] == nil
}

func raisedBy(rules connector.Raisers, header http.Header, body []byte, whole bool) []*connector.Permission {
	media, err := mediaTypeOf(header)
	if err == nil && media.isMultipart() {
		var part *multipart.Part
		// The scanner refuses framing in which a server could find another first part.
		if err = checkFirstPart(body, media); err == nil {
			part, err = multipart.NewReader(bytes.NewReader(body), media.params["boundary"]).NextRawPart()
		}
		if err == nil {
			body, err = io.ReadAll(part)
			media, _ = mediaTypeOf(http.Header(part.Header))
			whole = media.isJSON()
		}
	}
	switch {
	case err != nil, !whole, media.name == formType && bytes.Contains(body, []byte("=")), media.checkCharset() != nil:
		return rules.Permissions
	case len(bytes.TrimSpace(body)) == 0:
		return nil
	}
	return rules.Match(body)
}

func checkFirstPart(start []byte, media mediaType) error {
	parts, err := newPartScanner(bytes.NewReader(start), media)
	if err != nil {
		return err
	}
	for boundaries := 0; parts.Scan(); {
		if parts.kind != content {
			if boundaries++; boundaries == 2 {
				return nil
			}
		}
	}
	return errFraming
}

package classify

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"net/http"
	"slices"
)

// restoreElements are those of a request that only brings an archived object back where it is.
var restoreElements = []string{"RestoreRequest", "Days", "GlacierJobParameters", "Tier", "Description"}

// inspectRestore refuses the other kind of restore, which queries the object and writes the result to any bucket, with any ACL.
func (c *Call) inspectRestore(r *http.Request) error {
	body, _, err := c.readTyped(r, maxBody)
	if err != nil {
		return err
	}
	if !isPlainRestore(body) {
		return unclassifiable("A restore may give only Days, a tier and a description, in XML. One with a query could write to any bucket.")
	}
	setBody(r, body)
	return nil
}

func isPlainRestore(body []byte) bool {
	for decoder := xml.NewDecoder(bytes.NewReader(body)); ; {
		token, err := decoder.Token()
		if err != nil {
			return errors.Is(err, io.EOF)
		}
		_, declares := token.(xml.Directive)
		if element, opens := token.(xml.StartElement); declares || opens && !slices.Contains(restoreElements, element.Name.Local) {
			return false
		}
	}
}

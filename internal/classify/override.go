package classify

import (
	"net/http"
	"strings"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/origin"
)

// MethodOverride is the header without which UndoOverride does nothing.
const MethodOverride = "X-Http-Method-Override"

// maxMovedQuery is the limit of a request's head, which the query would otherwise have been in.
const maxMovedQuery = 64 << 10

// UndoOverride turns a POST by which Google's clients spell another method back into that method, so that it is
// judged and sent as what it is. Java's does so for PATCH, and Java's and Python's for a GET with a long URL.
// It belongs before Head, which refuses every other override. Its errors are of type *Error.
func UndoOverride(o origin.Origin, r *http.Request, reserve fair.Reserve) error {
	meant := r.Header[MethodOverride]
	if len(meant) != 1 || r.Method != http.MethodPost || !strings.HasSuffix(o.Host, ".googleapis.com") {
		return nil
	}
	switch meant[0] {
	case http.MethodPatch:
	case http.MethodGet:
		if err := moveFormToQuery(r, reserve); err != nil {
			return err
		}
	default:
		return nil
	}
	r.Method = meant[0]
	delete(r.Header, MethodOverride)
	return nil
}

func moveFormToQuery(r *http.Request, reserve fair.Reserve) error {
	media, err := mediaTypeOf(r.Header)
	if err != nil || media.name != formType {
		return ambiguous("A POST that stands for a GET must carry its query as a form.")
	}
	form, whole, err := (&Call{Reserve: reserve}).readIfWithin(r, maxBody)
	if err != nil {
		return err
	}
	if !whole || len(r.URL.RawQuery)+len(form) > maxMovedQuery {
		return tooLarge("The query of this GET is past the limit of %d KiB. Split the call.", maxMovedQuery>>10)
	}
	r.URL.RawQuery = strings.Trim(r.URL.RawQuery+"&"+string(form), "&")
	setBody(r, nil)
	delete(r.Header, "Content-Type")
	delete(r.Header, "Content-Length")
	return nil
}

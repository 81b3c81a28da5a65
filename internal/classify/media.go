package classify

import (
	"mime"
	"net/http"
	"strings"

	"github.com/procura-broker/procura/internal/lazy"
)

type mediaType struct {
	name   string // empty if the request names none
	params map[string]string
	text   string
}

var formWord = lazy.Regexp(`(?i)urlencoded|multipart/`)

func mediaTypeOf(h http.Header) (mediaType, error) {
	text := h.Get("Content-Type")
	if text == "" || text == jsonType {
		return mediaType{name: text, text: text}, nil
	}
	name, params, err := mime.ParseMediaType(text)
	if err != nil {
		return mediaType{}, ambiguous("The Content-Type is not one valid media type.")
	}
	media := mediaType{name, params, text}
	// Some servers only look for a word in the header.
	if name != formType && !media.isMultipart() && formWord().MatchString(text) {
		return mediaType{}, ambiguous("The Content-Type names a form, but not as its type.")
	}
	return media, nil
}

func (m mediaType) isMultipart() bool { return strings.HasPrefix(m.name, "multipart/") }

func (m mediaType) isJSON() bool {
	return strings.HasSuffix(m.name, "/json") || strings.HasSuffix(m.name, "+json")
}

// checkCharset refuses the character sets in which a server would see other names than the broker does.
func (m mediaType) checkCharset() error {
	switch strings.ToLower(m.params["charset"]) {
	case "", "utf-8", "utf8", "us-ascii", "iso-8859-1":
		return nil
	}
	return ambiguous("This body can be checked only in UTF-8.")
}

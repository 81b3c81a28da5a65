package classify

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/procura-broker/procura/internal/scrub"
	"github.com/procura-broker/procura/internal/wording"
)

// addBody lists a body's fields in each way that a server may read it.
func (f *facts) addBody(header http.Header, body []byte, whole bool) {
	if encodings := header["Content-Encoding"]; encodings != nil && len(body) > 0 {
		decoded, ok := f.call.inflate(encodings, body)
		body, whole = decoded, whole && ok
	}
	media, _ := mediaTypeOf(header) // one that is not valid reads as none
	isForm := media.name == formType || media.name == "" || media.name == "text/plain" && f.call.dropsParams()
	switch {
	case !whole:
		f.Incomplete = true
		f.caution("The body was too large or could not be read, so at most its start is shown.", "El cuerpo era demasiado grande o no se pudo leer, así que como mucho se muestra su inicio.")
		f.addText("", body)
	case len(body) == 0:
	case f.call.upload:
		f.addText("", body)
	case media.isMultipart():
		f.addParts(body, media)
	case opensObject(body) && json.Valid(body):
		f.addJSON(body)
		if isForm && bytes.Contains(body, []byte("=")) && bytes.ContainsAny(body, "&;") {
			f.caution("The body is JSON but is not labelled so, and may be read as a form. Both readings are listed.",
				"El cuerpo es JSON pero no está etiquetado así, y podría leerse como un formulario. Se enumeran ambas lecturas.")
			f.addForm(wording.InBody, string(body))
		}
	case isForm && bytes.Contains(body, []byte("=")):
		f.addForm(wording.InBody, string(body))
	default:
		f.addText("", body)
	}
}

// maxInflated is small, since a tiny request can make the broker hold this much.
const maxInflated = 256 << 10

func (c *Call) inflate(encodings []string, body []byte) (_ []byte, whole bool) {
	windows := scrub.Windows(encodings)
	if c.reserve(windows) != nil {
		return nil, false
	}
	defer func() { _ = c.reserve(-windows) }()
	decoder, err := scrub.Decode(encodings, bytes.NewReader(body))
	if err != nil {
		return nil, false
	}
	defer decoder.Close()
	decoded, err := io.ReadAll(io.LimitReader(decoder, maxInflated+1))
	return decoded, err == nil && len(decoded) <= maxInflated
}

// addText lists content that has no fields. Of what is not text it gives only the size.
func (f *facts) addText(name string, content []byte) {
	sample := content[:min(len(content), 1024)]
	switch {
	case len(content) == 0 && name == "":
	case bytes.Count(sample, []byte{0})+len(sample)-len(bytes.ToValidUTF8(sample, nil)) > max(utf8.UTFMax, len(sample)/10):
		f.add(wording.InBody, name, fmt.Sprintf("[%d B]", len(content)))
		if !f.binary {
			f.binary = true
			f.caution("Data that is not text is shown by its size only.", "De los datos que no son texto solo se muestra el tamaño.")
		}
	default:
		f.add(wording.InBody, name, string(content))
	}
}

// addForm also lists what follows a semicolon, where some servers begin a new field.
func (f *facts) addForm(place wording.Place, form string) {
	addPair := func(pair string) {
		name, value, _ := strings.Cut(pair, "=")
		f.addField(place, unescapeField(name), unescapeField(value))
	}
	for pair := range strings.FieldsFuncSeq(form, func(r rune) bool { return r == '&' }) {
		addPair(pair)
		_, rest, _ := strings.Cut(pair, ";")
		for field := range strings.SplitSeq(rest, ";") {
			if strings.Contains(field, "=") {
				addPair(field)
				f.noteRepeated(f.Fields[len(f.Fields)-1].Name)
			}
		}
	}
}

func (f *facts) addParts(body []byte, media mediaType) {
	parts := multipart.NewReader(bytes.NewReader(body), media.params["boundary"])
	for !f.Incomplete {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) && len(f.seen) > 0 {
			return
		}
		var content []byte
		if err == nil {
			content, err = io.ReadAll(part)
		}
		if err != nil {
			f.addText("", body)
			f.Incomplete = true
			return
		}
		f.noteName(f.seen, part.FormName(), part.FormName())
		if file := part.FileName(); file != "" {
			f.add(wording.InBody, member(part.FormName(), "filename"), file)
		}
		f.addText(part.FormName(), content)
	}
}

// addJSON lists the leaves of a valid object in their order, with every repeated key.
func (f *facts) addJSON(body []byte) {
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber()
	f.addNext(decoder, "", f.seen)
}

func (f *facts) addNext(decoder *json.Decoder, name string, siblings map[string]bool) {
	token, _ := decoder.Token() // the text is valid
	opening, nests := token.(json.Delim)
	if !nests {
		f.addValue(name, token)
		return
	}
	if !decoder.More() && name != "" {
		f.add(wording.InBody, name, map[json.Delim]string{'{': "{}", '[': "[]"}[opening])
	}
	for i := 0; decoder.More() && !f.Incomplete; i++ {
		path := element(name, i)
		if opening == '{' {
			token, _ := decoder.Token()
			key, _ := token.(string)
			path = member(name, key)
			f.noteName(siblings, key, path)
		}
		f.addNext(decoder, path, map[string]bool{})
	}
	_, _ = decoder.Token()
}

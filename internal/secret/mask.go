package secret

import (
	"strings"

	"github.com/procura-broker/procura/internal/lazy"
)

// JWTStart begins a JWT: it is `{"` in base64.
const JWTStart = "eyJ"

// A JWT that a message has cut short is masked too.
var issued = lazy.Regexp(`procura_(ref_\w+\.?\w*|(run|tok|cs|person|skill|job)_\w+)|` + JWTStart + `[\w-]+\.[\w.-]+`)

// Mask takes JWTs, and the handles, tokens and secrets that the broker issues, out of text that a caller chose.
func Mask(text string) string {
	if !strings.Contains(text, "procura_") && !strings.Contains(text, JWTStart) {
		return text
	}
	return issued().ReplaceAllStringFunc(text, func(found string) string {
		if strings.HasPrefix(found, "procura_run_") {
			return "[handle]"
		}
		return "[token]"
	})
}

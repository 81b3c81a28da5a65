package importer

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"unicode"

	"github.com/procura-broker/procura/internal/connector"
)

// Words that give an effect away. A final s is ignored.
const (
	mintWords = "token secret credential password passwd key apikey keypair kubeconfig jwt oauth login signin session " +
		"impersonate signature signed presign presigned env otp totp"
	adminWords = "admin permission role member membership collaborator share sharing invite invitation acl iam policy policie grant access " +
		"webhook hook watch subscription forwarding forward delegate filter rule transfer owner ownership billing sso scim user account setting batch bulk graphql"
	// Reading these can give away more than data.
	adminReadWords   = "admin webhook hook callback drain sink logsink audit"
	destructiveWords = "delete remove destroy purge erase wipe drop truncate clear reset revoke terminate cancel trash obliterate kill logout refund rollback"
	writeWords       = "create add update set edit send post put run start stop restart execute trigger enable disable approve reject accept " +
		"confirm publish upload submit sync refresh rotate generate activate deactivate subscribe unsubscribe"
)

// words splits at punctuation and where a capital follows a small letter, and lowers the case.
func words(text string) []string {
	var spaced strings.Builder
	runes := []rune(text)
	for i, r := range runes {
		if i > 0 && unicode.IsUpper(r) && (unicode.IsLower(runes[i-1]) || i+1 < len(runes) && unicode.IsLower(runes[i+1]) && runes[i+1] != 's') {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
}

func anyIn(list string, found []string) bool {
	return slices.ContainsFunc(strings.Fields(list), func(word string) bool { return slices.Contains(found, word) || slices.Contains(found, word+"s") })
}

// literals returns the parts of a route's path that are not parameters.
func literals(path string) []string {
	if _, rest := splitBase(path); rest != "" {
		path = rest
	}
	return strings.FieldsFunc(shape(path), func(r rune) bool { return strings.ContainsRune("/{}", r) })
}

// guessEffect errs towards the effect that is harder to get. Only GET, HEAD and OPTIONS are ever reads.
func guessEffect(op operation) connector.Effect {
	parts, id := literals(op.path), words(op.id)
	// What the call acts on is named by the end of its path, since the start often says only whose it is.
	end := words(strings.Join(parts[max(0, len(parts)-1):], " "))
	all := slices.Concat(words(strings.Join(parts, " ")), id)
	subject := slices.Concat(end, id)
	safe := op.method == http.MethodGet || op.method == http.MethodHead || op.method == http.MethodOptions
	if safe {
		// In the name of a GET, "run" and "post" are mostly nouns, so only a leading and singular word counts as a verb.
		verbs := slices.Concat(id[:min(len(id), 1)], end[:min(len(end), 1)])
		safe = !slices.ContainsFunc(strings.Fields(writeWords+" "+destructiveWords), func(verb string) bool { return slices.Contains(verbs, verb) })
	}
	deletes := op.method == http.MethodDelete || !safe && anyIn(destructiveWords, subject)
	switch {
	case anyIn(mintWords, all) && !deletes:
		return connector.Mint
	case safe && anyIn(adminReadWords, all):
		return connector.Admin
	case safe:
		return connector.Read
	case deletes:
		return connector.Destructive
	case anyIn(adminWords, subject), anyIn(adminReadWords+" setting permission member role", all):
		return connector.Admin
	}
	return connector.Write
}

// guessPermission names the permission for an operation after its tag or resource, or else the start of its path.
func guessPermission(op operation) (string, connector.PermissionDefinition) {
	group := words(op.group)
	for _, part := range literals(op.path) {
		isVersion := strings.HasPrefix(part, "v") && strings.ContainsAny(part, "0123456789") || unicode.IsDigit(rune(part[0]))
		if len(group) == 0 && !isVersion && part != "api" && part != "rest" {
			group = words(part)
		}
	}
	noun := cmp.Or(strings.Join(group[:min(len(group), 4)], " "), "api")
	p := connector.PermissionDefinition{Effect: guessEffect(op)}
	wording := map[connector.Effect][3]string{
		connector.Read:        {"read", "Read ", "Leer "},
		connector.Write:       {"write", "Create and change ", "Crear y modificar "},
		connector.Destructive: {"delete", "Delete or undo ", "Eliminar o deshacer "},
		connector.Admin:       {"admin", "Administer ", "Administrar "},                              //nolint:misspell // Spanish
		connector.Mint:        {"secrets", "Get or set secrets of ", "Obtener o fijar secretos de "}, //nolint:misspell // Spanish
	}[p.Effect]
	p.Title, p.TitleES = wording[1]+noun, wording[2]+noun
	// An action's parts start with a letter.
	if unicode.IsDigit(rune(noun[0])) {
		noun = "api " + noun
	}
	return strings.ReplaceAll(noun, " ", "-") + ":" + wording[0], p
}

package classify

import (
	"errors"
	"slices"
	"unicode/utf8"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/lexer"
	"github.com/vektah/gqlparser/v2/parser"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/jsonscan"
	"github.com/procura-broker/procura/internal/lazy"
)

// Limits on all GraphQL documents of one request together.
const (
	maxTokens        = 100_000
	maxOperations    = 100
	maxRootFields    = 100
	maxRootUses      = 1000
	maxFieldName     = 256
	maxUnknownFields = 100
	// maxSelections counts those of a fragment, and the values in its root fields' arguments, each time that it is used.
	maxSelections = 200_000
)

var (
	errManyOperations = tooLarge("The GraphQL request is past the limit of %d operations.", maxOperations)
	errLongName       = tooLarge("A name in the GraphQL request is past the limit of %d bytes.", maxFieldName)
	// Lexers disagree on where these end a block string or a comment.
	disputedText = lazy.Regexp(`""""|\\"""|\r[^\n]`)
	disputedEnd  = lazy.Regexp(`[\x{85}\x{2028}\x{2029}]`)
)

// walker adds the needs of every field in a request.
type walker struct {
	call                                  *Call
	schema                                connector.Schema
	fields                                []string // the different root fields
	tokens, operations, selected, unknown int

	fragments map[string]*ast.FragmentDefinition // of the present document
	within    map[*ast.FragmentDefinition]bool   // those that are being walked
	variables map[string]any                     // of the present operation
}

func (w *walker) document(request graphQLRequest) error {
	document, err := w.parse(request.query)
	if err != nil {
		return err
	}
	given, err := decodeVariables(request.variables)
	if err != nil {
		return err
	}
	w.fragments, w.within = map[string]*ast.FragmentDefinition{}, map[*ast.FragmentDefinition]bool{}
	for _, fragment := range document.Fragments {
		if w.fragments[fragment.Name] != nil {
			return ambiguous("Two GraphQL fragments have one name.")
		}
		w.fragments[fragment.Name] = fragment
	}
	for _, operation := range document.Operations {
		if w.operations++; w.operations > maxOperations {
			return errManyOperations
		}
		if w.variables, err = bindVariables(operation, given); err != nil {
			return err
		}
		if err := w.selections(scope{operation: operation.Operation, root: atRoot}, operation.SelectionSet); err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) parse(query string) (*ast.QueryDocument, error) {
	if query == "" {
		return nil, errNoDocument
	}
	if !utf8.ValidString(query) || disputedText().MatchString(query) {
		return nil, ambiguous("Servers could read this GraphQL document differently: it is not UTF-8, or has a lone carriage return, " +
			"four quotes in a row or an escaped block quote. Pass such text in a variable.")
	}
	source := &ast.Source{Input: query}
	if err := w.measure(source); err != nil {
		return nil, err
	}
	document, err := parser.ParseQuery(source)
	if err != nil {
		return nil, errSyntax(err)
	}
	return document, nil
}

// measure applies the limits before the parser builds a tree.
func (w *walker) measure(source *ast.Source) error {
	tokens := lexer.New(source)
	for depth := 0; ; w.tokens++ {
		token, err := tokens.ReadToken()
		switch kind := token.Kind; {
		case err != nil:
			return errSyntax(err)
		case kind == lexer.EOF:
			return nil
		case kind == lexer.Comment && disputedEnd().MatchString(token.Value):
			return ambiguous("Servers differ on where a GraphQL comment with a Unicode line separator ends.")
		case kind == lexer.Name && len(token.Value) > maxFieldName:
			return errLongName
		case kind == lexer.Name && slices.Contains(w.call.Connector.ReadSecretFields, token.Value):
			// Under an alias it could not be found in the reply.
			return unclassifiable("The field %s holds a credential, which no agent gets. Leave it out of the document.", token.Value)
		case kind == lexer.BraceL, kind == lexer.BracketL:
			depth++
		case kind == lexer.BraceR, kind == lexer.BracketR:
			depth--
		}
		if w.tokens >= maxTokens || depth > jsonscan.MaxDepth {
			return tooLarge("The GraphQL request is past the limit of %d tokens or %d levels of nesting.", maxTokens, jsonscan.MaxDepth)
		}
	}
}

// errSyntax gives only the place, as the parser's message quotes the document and refusals are logged.
func errSyntax(err error) error {
	if syntax, ok := errors.AsType[*gqlerror.Error](err); ok && len(syntax.Locations) > 0 {
		return ambiguous("The GraphQL document has a syntax error at line %d, column %d.", syntax.Locations[0].Line, syntax.Locations[0].Column)
	}
	return ambiguous("The GraphQL document has a syntax error.")
}

package web

import (
	"io"
	"iter"
	"net/http"
)

// file is something to save. Its name is Procura's own.
type file struct {
	name   string
	chunks iter.Seq2[string, error]
}

func textFile(name, content string) file {
	return file{name, func(yield func(string, error) bool) { yield(content, nil) }}
}

// download streams a file, which no browser is to render.
func (d *dashboard) download(open func(visit) (file, error)) http.Handler {
	return d.signedIn(func(w http.ResponseWriter, v visit) {
		f, err := open(v)
		if err == nil {
			err = f.send(w)
		}
		if err != nil {
			d.present(w, v, "", v.failure(err))
		}
	})
}

// send returns an error only if nothing has been sent. After that it breaks the connection, so that a part never passes for the whole.
func (f file) send(w http.ResponseWriter) error {
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", `attachment; filename="`+f.name+`"`)
	begun := false
	for chunk, err := range f.chunks {
		if err != nil && !begun {
			w.Header().Del("Content-Disposition")
			return err
		}
		if err == nil {
			begun = true
			_, err = io.WriteString(w, chunk)
		}
		if err != nil {
			panic(http.ErrAbortHandler)
		}
	}
	return nil
}

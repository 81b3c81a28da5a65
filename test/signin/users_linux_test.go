package signin

import (
	"errors"
	"net"
	"net/http"
	"os"
	"syscall"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// as makes the visitor's connections those of another user of this machine.
func (v *visitor) as(user int) *visitor {
	dialer := net.Dialer{Control: func(_, _ string, socket syscall.RawConn) (err error) {
		failed := socket.Control(func(fd uintptr) { err = syscall.Fchown(int(fd), user, user) })
		return errors.Join(failed, err)
	}}
	v.client.Transport.(*http.Transport).DialContext = dialer.DialContext
	return v
}

// A browser sends the cookie to any port of loopback, where another user may have a page.
func TestACookieWorksOnlyForTheUserThatItWasGivenTo(t *testing.T) {
	t.Parallel()
	testenv.Need(t, os.Geteuid() == 0, "root, to connect as other users")
	w := harness.New(t)
	own, neighbour, stranger := owner(t, w), newVisitor(t, w).as(1001), newVisitor(t, w).as(1002)
	person := own.who()
	newVisitor(t, w).is(person, "Cookie: "+own.cookie())
	stranger.is("", "Cookie: "+own.cookie())

	// As where the broker is a service, with a user of its own.
	neighbour.expect(200, "POST", "/signin/link", linkCode(w))
	if neighbour.is(person); person == "" {
		t.Fatal("nobody was signed in")
	}
	stranger.is("", "Cookie: "+neighbour.cookie())
}

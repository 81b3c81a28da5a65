package api

import (
	"context"

	"github.com/procura-broker/procura/internal/backup"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/rotation"
	"github.com/procura-broker/procura/internal/vault"
)

// The operations on the installation's keys, each of which ends by listing them, and on backups.
var (
	ListAllKeys  = Operation[None, rotation.Key]{path: "keys/all", who: overseers, summary: "List the master, data and signing keys and the CA"}
	RotateMaster = Operation[MasterRotation, rotation.Key]{path: "keys/rotate/master", who: admins, forPeople: true, summary: "Replace or move the master key"}
	RotateData   = Operation[None, rotation.Key]{path: "keys/rotate/data", who: admins, forPeople: true, summary: "Seal every secret under a new data key"}
	RotateCA     = Operation[CARotation, rotation.Key]{path: "keys/rotate/ca", who: admins, forPeople: true, summary: "Begin or finish replacing the CA"}
	MakeBackup   = Operation[BackupSpec, BackupPart]{path: "backup", who: admins, forPeople: true, summary: "Make an encrypted backup of everything"}
)

// MasterRotation asks for a new master key, or with Finish alone for the end of the old ones.
type MasterRotation struct {
	// To is variable, keyring, file or transit. The default is where the key is now.
	To vault.Source `json:"to,omitempty"`
	// Key is 32 bytes in base64. The broker makes one if it is missing.
	Key    Secret `json:"key,omitzero"`
	Finish bool   `json:"finish,omitempty"`
}

// CARotation publishes the next CA, unless it says otherwise.
type CARotation struct {
	// Finish has the next CA sign and drops the old one: with Force, also while runs may have only that.
	Finish bool `json:"finish,omitempty"`
	Force  bool `json:"force,omitempty"`
	// Withdraw signs with a new CA at once, and drops all others.
	Withdraw bool `json:"withdraw,omitempty"`
}

// BackupSpec asks for a backup.
type BackupSpec struct {
	// Passphrase opens the backup without the master key. Only the management socket takes one.
	Passphrase Secret `json:"passphrase,omitzero"`
}

// BackupPart is the next bytes of a backup, or the reason why a file is not in it.
type BackupPart struct {
	Data    []byte `json:"data,omitempty"`
	LeftOut string `json:"left_out,omitempty"`
}

func (s *Server) registerKeys() {
	ListAllKeys.serve(s, func(ctx context.Context, _ None, x exchange[rotation.Key]) error { return s.keysAfter(ctx, x, nil) })
	RotateMaster.serve(s, s.rotateMaster)
	RotateData.serve(s, func(ctx context.Context, _ None, x exchange[rotation.Key]) error {
		return s.keysAfter(ctx, x, s.Keys.RotateData(ctx, x.person.ID))
	})
	RotateCA.serve(s, s.rotateCA)
	MakeBackup.serve(s, s.makeBackup)
}

func (s *Server) keysAfter(ctx context.Context, x exchange[rotation.Key], failure error) error {
	if failure != nil {
		return failure
	}
	return x.results(s.Keys.List(ctx))
}

func (s *Server) rotateMaster(ctx context.Context, in MasterRotation, x exchange[rotation.Key]) error {
	switch {
	case !in.Finish:
		return s.keysAfter(ctx, x, s.Keys.RotateMaster(ctx, x.person.ID, in.To, in.Key.Value))
	case in.To != "" || !in.Key.IsZero():
		return problem.Invalid.Errorf("finish takes no key and no place")
	}
	return s.keysAfter(ctx, x, s.Keys.FinishMaster(ctx, x.person.ID))
}

func (s *Server) rotateCA(ctx context.Context, in CARotation, x exchange[rotation.Key]) error {
	switch {
	case in.Withdraw && in.Finish, in.Force && !in.Finish:
		return problem.Invalid.Errorf("force goes only with finish, and withdraw with neither")
	case in.Withdraw:
		return s.keysAfter(ctx, x, s.Keys.WithdrawCA(ctx, x.person.ID))
	case in.Finish:
		return s.keysAfter(ctx, x, s.Keys.FinishCA(ctx, x.person.ID, in.Force))
	}
	return s.keysAfter(ctx, x, s.Keys.RotateCA(ctx, x.person.ID))
}

func (s *Server) makeBackup(ctx context.Context, in BackupSpec, x exchange[BackupPart]) error {
	if !in.Passphrase.IsZero() && !x.local {
		return onlyLocal("a backup with a passphrase, which opens every secret,")
	}
	leftOut := func(why string) error { return x.send(BackupPart{LeftOut: why}) }
	return s.Backups.Write(ctx, backupWriter(x), backup.Request{By: x.person.ID, Passphrase: in.Passphrase.Value, LeftOut: leftOut})
}

type backupWriter exchange[BackupPart]

func (w backupWriter) Write(data []byte) (int, error) {
	return len(data), exchange[BackupPart](w).send(BackupPart{Data: data})
}

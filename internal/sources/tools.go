package sources

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/procura-broker/procura/internal/lazy"
)

var npmRegistry = lazy.Regexp(`(?m)^((?:@[\w.~-]+:)?registry) = (".*")$`)

// askNpm reads the long list, since `config get` and --json leave out a registry whose URL has a password.
func askNpm(ctx context.Context, npm program, t *Tool) error {
	list, err := npm.with("COREPACK_ENABLE_NETWORK=0").
		output(ctx, "config", "list", "--long", "--no-json", "--no-update-notifier", "--logs-max=0")
	if err != nil {
		return err
	}
	for _, match := range npmRegistry().FindAllStringSubmatch(list, -1) {
		key, sample := match[1], ""
		if key == "registry" {
			sample = "/npm/latest"
		}
		value, _ := strconv.Unquote(match[2])
		if clean, ok := t.add(key, value, sample); ok {
			t.Config += fmt.Sprintf("%s=%q\n", key, clean)
		}
	}
	return nil
}

// goProxy matches one entry of GOPROXY, and the separator that says when the next is tried.
var goProxy = lazy.Regexp(`([^,|\s]+)\s*([,|]?)`)

func askGo(ctx context.Context, goTool program, t *Tool) error {
	output, err := goTool.with("GOTOOLCHAIN=local").output(ctx, "env", "-json", "GOPROXY", "GOSUMDB", "GOPRIVATE", "GONOPROXY", "GONOSUMDB")
	if err != nil {
		return err
	}
	if json.Unmarshal([]byte(output), &t.Variables) != nil || t.Variables == nil {
		return errors.New("`go env -json` printed no JSON object")
	}
	var proxies strings.Builder
	for _, match := range goProxy().FindAllStringSubmatch(t.Variables["GOPROXY"], -1) {
		entry, ok := match[1], true
		if entry != "direct" && entry != "off" {
			entry, ok = t.add("GOPROXY", withScheme(entry), "")
		}
		if ok {
			proxies.WriteString(entry + match[2])
		}
	}
	t.Variables["GOPROXY"] = strings.TrimRight(proxies.String(), ",|")
	t.Variables["GOSUMDB"] = t.addChecksumDatabase(strings.Fields(t.Variables["GOSUMDB"]))
	maps.DeleteFunc(t.Variables, func(_, value string) bool { return value == "" })
	return nil
}

// addChecksumDatabase takes the fields of GOSUMDB, which are "name[+key] [URL]", and returns its value for an agent.
func (t *Tool) addChecksumDatabase(fields []string) string {
	if len(fields) > 1 {
		clean, _ := t.add("GOSUMDB", fields[1], "")
		return strings.TrimSpace(fields[0] + " " + clean)
	}
	if len(fields) == 1 && fields[0] != "off" {
		name, _, _ := strings.Cut(fields[0], "+")
		t.add("GOSUMDB", withScheme(name), "")
	}
	return strings.Join(fields, "")
}

func withScheme(entry string) string {
	if strings.Contains(entry, ":/") {
		return entry
	}
	return "https://" + entry
}

var (
	pipSetting = lazy.Regexp(`(?m)^([\w:]+)\.([\w-]+)=['"](.*)['"]$`)
	pipDefault = lazy.Regexp(`--index-url <url>[^(]*\(default\s+(\S+)\)`)
	// pipSections count when pip downloads, each above those before it.
	pipSections = []string{"global", "download", "install", ":env:"}
	pipTrue     = lazy.Regexp(`^(?i:y|yes|t|true|on|1)$`)
)

func askPip(ctx context.Context, pip program, t *Tool) error {
	settings, err := pipSettings(ctx, pip)
	if err != nil {
		return err
	}
	t.Config = "[global]\n"
	keys := []string{"index-url", "extra-index-url", "find-links"}
	if pipTrue().MatchString(settings["no-index"]) {
		t.Config, keys = t.Config+"no-index = true\n", keys[2:]
	} else if settings["index-url"] == "" {
		// Only the help knows the built-in index. It is wrapped to the terminal's width, also inside a URL.
		help, err := pip.with("COLUMNS=1000").output(ctx, "download", "--help")
		if err != nil {
			return err
		}
		match := pipDefault().FindStringSubmatch(help)
		if match == nil {
			return errors.New("`pip download --help` names no default index")
		}
		settings["index-url"] = match[1]
	}
	for _, key := range keys {
		t.addPipSetting(key, settings[key])
	}
	// pip skips an index on plain http unless it is told to trust it.
	if trusted := settings["trusted-host"]; trusted != "" {
		t.Config += "trusted-host = " + trusted + "\n"
	}
	return nil
}

func (t *Tool) addPipSetting(key, values string) {
	sample := "/pip/"
	if key == "find-links" {
		sample = ""
	}
	var urls []string
	for value := range strings.FieldsSeq(values) {
		if clean, ok := t.add(key, value, sample); ok {
			urls = append(urls, clean)
		}
	}
	if len(urls) > 0 {
		t.Config += key + " = " + strings.Join(urls, " ") + "\n"
	}
}

func pipSettings(ctx context.Context, pip program) (map[string]string, error) {
	list, err := pip.output(ctx, "config", "list")
	matches := pipSetting().FindAllStringSubmatch(list, -1)
	settings := map[string]string{}
	for _, section := range pipSections {
		for _, match := range matches {
			if match[1] == section {
				// Values are printed as Python literals, and those of several lines are lists.
				settings[match[2]] = strings.TrimSpace(strings.NewReplacer(`\n`, " ", `\t`, " ").Replace(match[3]))
			}
		}
	}
	return settings, err
}

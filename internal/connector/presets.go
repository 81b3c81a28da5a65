package connector

import "sync"

// presets are the providers that a connector's oauth block can name.
var presets = sync.OnceValue(func() map[string]OAuth {
	return map[string]OAuth{
		"google": google(), "github": github(), "slack": slack(), "microsoft": microsoft(), "notion": notion(), "linear": linear(), "atlassian": atlassian(),
	}
})

func google() OAuth {
	const s = "https://www.googleapis.com/auth/"
	return OAuth{
		// Google's device flow takes hardly any of the APIs' scopes, so it is left out.
		Issuer: "https://accounts.google.com", AuthorizeURL: "https://accounts.google.com/o/oauth2/v2/auth",
		TokenURL: "https://oauth2.googleapis.com/token", RevokeURL: "https://oauth2.googleapis.com/revoke", ClientAuth: BodyClient,
		Params: map[string]string{"access_type": "offline", "prompt": "consent"},
		Quirks: Quirks{
			Title: "Google", Console: "https://console.cloud.google.com/auth/clients", FamilyDomain: "googleapis.com",
			// An admin has restricted a service, or the account is under Advanced Protection.
			DeadErrors: []string{"admin_policy_enforced", "policy_enforced"},
			Steps: []string{
				"Enable the APIs that your agents use, and create a client of the type Web application.",
				"Make the app Internal, or publish it: while it is in Testing, a connection lasts 7 days.",
			},
			StepsES: []string{
				"Habilita las API que usan tus agentes y crea un cliente de tipo Aplicación web.",
				"Haz que la aplicación sea interna, o publícala: mientras está en pruebas, una conexión dura 7 días.",
			},
			Includes: map[string][]string{
				"https://mail.google.com/": {s + "gmail.modify", s + "gmail.readonly", s + "gmail.compose", s + "gmail.send", s + "gmail.labels"},
				s + "gmail.modify":         {s + "gmail.readonly", s + "gmail.compose", s + "gmail.send", s + "gmail.labels"},
				s + "gmail.compose":        {s + "gmail.send"},
				s + "drive":                {s + "drive.readonly", s + "drive.file", s + "drive.metadata*"},
				s + "calendar":             {s + "calendar.readonly", s + "calendar.events", s + "calendar.events.readonly"},
				s + "calendar.events":      {s + "calendar.events.readonly"},
				s + "documents":            {s + "documents.readonly"},
				s + "spreadsheets":         {s + "spreadsheets.readonly"},
				s + "userinfo.email":       {"email"},
				s + "userinfo.profile":     {"profile"},
			},
		},
	}
}

func github() OAuth {
	return OAuth{
		Issuer: "https://github.com/login/oauth", AuthorizeURL: "https://github.com/login/oauth/authorize",
		TokenURL: "https://github.com/login/oauth/access_token", DeviceURL: "https://github.com/login/device/code",
		RevokeURL: "https://api.github.com/applications/{client_id}/token", ClientAuth: BodyClient, Scopes: []string{"offline_access"},
		Quirks: Quirks{
			Title: "GitHub", Console: "https://github.com/settings/applications/new", OwnTokens: true,
			Steps:      []string{"Register an OAuth app, or a GitHub App to choose its repositories.", "Tick Enable Device Flow, and generate a client secret."},
			StepsES:    []string{"Registra una aplicación OAuth, o una GitHub App para elegir sus repositorios.", "Marca Enable Device Flow y genera un secreto de cliente."},
			DeadErrors: []string{"bad_refresh_token"}, Revocation: RevokeByDelete,
			// The connector lists a GitHub App's permissions. An OAuth app has coarser scopes, and a GitHub App ignores them.
			ScopeOf: [][2]string{
				{"workflows:write", "workflow"}, {"gists:write", "gist"}, {"notifications*", "notifications"},
				{"organization_projects:read", "read:project"}, {"organization_projects:write", "project"}, {"organization_hooks:write", "admin:org_hook"},
				{"members:read", "read:org"}, {"organization*:read", "read:org"}, {"members:write", "admin:org"}, {"organization*", "admin:org"},
				{"packages:read", "read:packages"}, {"packages:write", "write:packages"}, {"codespaces*", "codespace"},
				{"keys:read", "read:public_key"}, {"keys:write", "admin:public_key"}, {"gpg_keys:read", "read:gpg_key"}, {"gpg_keys:write", "admin:gpg_key"},
				{"git_signing_ssh_public_keys:read", "read:ssh_signing_key"}, {"git_signing_ssh_public_keys:write", "admin:ssh_signing_key"},
				{"emails:read", "user:email"}, {"followers:read", "read:user"}, {"followers:write", "user:follow"}, {"plan:read", "read:user"},
				{"emails:write", "user"}, {"profile:write", "user"}, {"blocking:read", "read:user"}, {"blocking:write", "user"}, {"*", "repo"},
			},
			Includes: map[string][]string{
				"admin:org": {"read:org"}, "project": {"read:project"}, "write:packages": {"read:packages"}, "user": {"read:user", "user:*"},
				"admin:public_key": {"read:public_key"}, "admin:gpg_key": {"read:gpg_key"}, "admin:ssh_signing_key": {"read:ssh_signing_key"},
			},
		},
	}
}

func slack() OAuth {
	return OAuth{
		AuthorizeURL: "https://slack.com/oauth/v2/authorize", TokenURL: "https://slack.com/api/oauth.v2.access",
		RevokeURL: "https://slack.com/api/auth.revoke", ClientAuth: BasicClient,
		Quirks: Quirks{
			Title: "Slack", Console: "https://api.slack.com/apps", OwnTokens: true, TokenPrefix: "xoxp-",
			Steps: []string{
				"Create an app, and open OAuth & Permissions.",
				"For a redirect URL that is not https, turn PKCE on, which you cannot undo, and give Procura no secret.",
			},
			StepsES: []string{
				"Crea una aplicación y abre OAuth & Permissions.",
				"Para una URL de redirección que no sea https, activa PKCE, lo que no podrás deshacer, y no des ningún secreto a Procura.",
			},
			ScopeParam: "user_scope", ScopeSeparator: ",", PublicPKCE: true, AuthedUser: true, Revocation: RevokeByBearer,
			DeadErrors: []string{"invalid_refresh_token", "token_revoked", "token_expired", "account_inactive"},
			// A connection holds a person's token, and these scopes are for bots and apps.
			ScopeOf: [][2]string{
				{"channels:manage", "channels:write"}, {"channels:join", "channels:write"}, {"assistant:write", ""}, {"app_configurations:*", ""},
				{"authorizations:read", ""}, {"connections:write", ""}, {"conversations.connect:*", ""}, {"datastore:*", ""}, {"hosting:*", ""},
				{"remote_files:write", ""}, {"triggers:*", ""}, {"workflow*", ""}, {"chat:write.*", ""}, {"client", ""},
				{"identity:read", ""}, {"openid", ""}, {"seamless.user", ""}, {"tokens.basic", ""},
			},
		},
	}
}

func microsoft() OAuth {
	const base = "https://login.microsoftonline.com/{tenant}/oauth2/v2.0/"
	includes := map[string][]string{}
	for _, kind := range []string{"Mail", "Calendars", "Contacts", "Files", "Tasks", "Notes", "Chat", "User"} {
		includes[kind+".ReadWrite"] = []string{kind + ".Read"}
	}
	return OAuth{
		AuthorizeURL: base + "authorize", TokenURL: base + "token", DeviceURL: base + "devicecode", ClientAuth: BodyClient, Scopes: []string{"offline_access"},
		Quirks: Quirks{
			Title: "Microsoft", Console: "https://entra.microsoft.com", FamilyDomain: "graph.microsoft.com",
			Steps: []string{
				"Under App registrations, add one with the platform Mobile and desktop, which needs no secret, or Web, which does.",
				"If the app is for one organization, give Procura its tenant too. For device codes, allow public client flows.",
				"If the form refuses a redirect URI with http://127.0.0.1, add that one under Manifest.",
			},
			StepsES: []string{
				"En Registros de aplicaciones, añade una con la plataforma Móvil y escritorio, que no necesita secreto, o Web, que sí.",
				"Si la aplicación es de una sola organización, indica también su inquilino. Para códigos de dispositivo, permite los flujos de cliente público.",
				"Si el formulario rechaza un URI de redirección con http://127.0.0.1, añádelo en Manifiesto.",
			},
			ScopePrefix: "https://graph.microsoft.com/", AnyCase: true, Includes: includes, DeadErrors: []string{"interaction_required", "consent_required"},
			RevokeByHand: "https://myapps.microsoft.com",
		},
	}
}

func notion() OAuth {
	const base = "https://api.notion.com/v1/oauth/"
	return OAuth{
		AuthorizeURL: base + "authorize", TokenURL: base + "token", RevokeURL: base + "revoke", ClientAuth: BasicClient, NoPKCE: true,
		Params: map[string]string{"owner": "user"},
		Quirks: Quirks{
			Title: "Notion", Console: "https://www.notion.so/profile/integrations", OwnTokens: true,
			Steps:    []string{"Create a public integration. Notion has no scopes: each person picks the pages that it may see."},
			StepsES:  []string{"Crea una integración pública. Notion no tiene ámbitos: cada persona elige las páginas que puede ver."},
			NoScopes: true, JSONBodies: true, Headers: map[string]string{"Notion-Version": "2025-09-03"}, Revocation: RevokeAccess,
		},
	}
}

func linear() OAuth {
	return OAuth{
		AuthorizeURL: "https://linear.app/oauth/authorize", TokenURL: "https://api.linear.app/oauth/token",
		RevokeURL: "https://api.linear.app/oauth/revoke", ClientAuth: BodyClient, Scopes: []string{"read"},
		Quirks: Quirks{
			Title: "Linear", Console: "https://linear.app/settings/api/applications/new", OwnTokens: true,
			Steps:          []string{"Create an OAuth application."},
			StepsES:        []string{"Crea una aplicación OAuth."},
			ScopeSeparator: ",", BasicOnRefresh: true, Includes: map[string][]string{"write": {"*:create"}},
		},
	}
}

func atlassian() OAuth {
	return OAuth{
		AuthorizeURL: "https://auth.atlassian.com/authorize", TokenURL: "https://auth.atlassian.com/oauth/token", ClientAuth: BodyClient, NoPKCE: true,
		RevokeURL: "https://auth.atlassian.com/oauth/revoke", // which Atlassian does not document
		Scopes:    []string{"offline_access"}, Params: map[string]string{"audience": "api.atlassian.com", "prompt": "consent"},
		Quirks: Quirks{
			Title: "Atlassian", Console: "https://developer.atlassian.com/console/myapps/", FamilyDomain: "api.atlassian.com", TokenPrefix: "eyJ",
			Steps:      []string{"Create an OAuth 2.0 integration, and under Permissions add the scopes that your agents need."},
			StepsES:    []string{"Crea una integración OAuth 2.0 y, en Permissions, añade los ámbitos que necesitan tus agentes."},
			JSONBodies: true, DeadErrors: []string{"unauthorized_client"}, RevokeByHand: "https://id.atlassian.com/manage-profile/apps",
		},
	}
}

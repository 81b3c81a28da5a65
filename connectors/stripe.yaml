# Routes are from the stripe package 23.4.0 (MIT); see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
#
# A permission covers test and live mode, and the connected accounts that Stripe-Account or Stripe-Context names.
# A read can expand the objects that it refers to.
title: Stripe
bases: [https://api.stripe.com]
# The placeholder says "live" unless the key is known to be for tests, so that no agent takes real money for test money.
auth: {type: bearer, env: [STRIPE_API_KEY, STRIPE_SECRET_KEY], prefix: sk_live_, other_prefixes: [sk_test_, rk_test_, rk_live_], length: 107}
secret_fields_in_reads: [client_secret] # completes a payment; whoever may make one gets it
secret_fields: [auth_code, password, private_key_file_password] # of an app's install, and of the Wi-Fi of card readers
drop: {params: [key]}
telemetry: ["POST https://r.stripe.com/0"] # the CLI
argument_headers: [Stripe-Account, Stripe-Context]
permissions:
  accounts:read:
    effect: read
    title: See the account, connected accounts and their people
    title_es: Ver la cuenta, las cuentas conectadas y sus personas
    routes:
      - GET /v1/account
      - GET /v1/accounts
      - GET /v1/accounts/{id}
      - GET /v1/accounts/{id}/capabilities
      - GET /v1/accounts/{accountId}/capabilities/{id}
      - GET /v1/accounts/{id}/external_accounts
      - GET /v1/accounts/{accountId}/external_accounts/{id}
      - GET /v1/accounts/{id}/persons
      - GET /v1/accounts/{accountId}/persons/{id}
      - GET /v2/core/account_tokens/{id}
      - GET /v2/core/accounts
      - GET /v2/core/accounts/{id}
      - GET /v2/core/accounts/{accountId}/person_tokens/{id}
      - GET /v2/core/accounts/{accountId}/persons
      - GET /v2/core/accounts/{accountId}/persons/{id}
  accounts:delete:
    effect: destructive
    title: Delete, close, reject and disconnect connected accounts
    title_es: Eliminar, cerrar, rechazar y desconectar cuentas conectadas
    routes:
      - DELETE /v1/accounts/{id}
      - POST /v1/accounts/{id}/reject
      - POST /v2/core/accounts/{id}/close
      - POST /v2/core/accounts/{id}/reject
      - POST https://connect.stripe.com/oauth/deauthorize
  accounts:manage:
    effect: admin
    title: Create and change connected accounts and their people
    title_es: Crear y cambiar cuentas conectadas y sus personas
    routes:
      - POST /v1/accounts
      - POST /v1/accounts/{id}
      - POST /v1/accounts/{accountId}/capabilities/{id}
      - POST /v1/accounts/{id}/persons
      - DELETE /v1/accounts/{accountId}/persons/{id}
      - POST /v1/accounts/{accountId}/persons/{id}
      - POST /v1/accounts/{id}/unreject
      - POST /v2/core/account_tokens
      - POST /v2/core/accounts
      - POST /v2/core/accounts/{id}
      - POST /v2/core/accounts/{accountId}/person_tokens
      - POST /v2/core/accounts/{accountId}/persons
      - DELETE /v2/core/accounts/{accountId}/persons/{id}
      - POST /v2/core/accounts/{accountId}/persons/{id}
      - POST /v2/core/accounts/{id}/unreject
  balance:read:
    effect: read
    title: See balances, payouts, transfers and financial accounts
    title_es: Ver saldos, pagos salientes, transferencias y cuentas financieras
    routes:
      - GET /v1/application_fees
      - GET /v1/application_fees/{id}
      - GET /v1/application_fees/{id}/refunds
      - GET /v1/application_fees/{feeId}/refunds/{id}
      - GET /v1/balance
      - GET /v1/balance_settings
      - GET /v1/balance_transactions
      - GET /v1/balance_transactions/{id}
      - GET /v1/climate/orders
      - GET /v1/climate/orders/{id}
      - GET /v1/climate/products
      - GET /v1/climate/products/{id}
      - GET /v1/climate/suppliers
      - GET /v1/climate/suppliers/{id}
      - GET /v1/exchange_rates
      - GET /v1/exchange_rates/{id}
      - GET /v1/payouts
      - GET /v1/payouts/{id}
      - GET /v1/topups
      - GET /v1/topups/{id}
      - GET /v1/transfers
      - GET /v1/transfers/{id}
      - GET /v1/transfers/{id}/reversals
      - GET /v1/transfers/{transferId}/reversals/{id}
      - GET /v1/treasury/credit_reversals
      - GET /v1/treasury/credit_reversals/{id}
      - GET /v1/treasury/debit_reversals
      - GET /v1/treasury/debit_reversals/{id}
      - GET /v1/treasury/financial_accounts
      - GET /v1/treasury/financial_accounts/{id}
      - GET /v1/treasury/financial_accounts/{id}/features
      - GET /v1/treasury/inbound_transfers
      - GET /v1/treasury/inbound_transfers/{id}
      - GET /v1/treasury/outbound_payments
      - GET /v1/treasury/outbound_payments/{id}
      - GET /v1/treasury/outbound_transfers
      - GET /v1/treasury/outbound_transfers/{id}
      - GET /v1/treasury/received_credits
      - GET /v1/treasury/received_credits/{id}
      - GET /v1/treasury/received_debits
      - GET /v1/treasury/received_debits/{id}
      - GET /v1/treasury/transaction_entries
      - GET /v1/treasury/transaction_entries/{id}
      - GET /v1/treasury/transactions
      - GET /v1/treasury/transactions/{id}
      - GET /v2/core/vault/gb_bank_accounts
      - GET /v2/core/vault/gb_bank_accounts/{id}
      - GET /v2/core/vault/us_bank_accounts
      - GET /v2/core/vault/us_bank_accounts/{id}
      - GET /v2/money_management/adjustments
      - GET /v2/money_management/adjustments/{id}
      - GET /v2/money_management/financial_accounts
      - GET /v2/money_management/financial_accounts/{id}
      - GET /v2/money_management/financial_addresses
      - GET /v2/money_management/financial_addresses/{id}
      - GET /v2/money_management/inbound_transfers
      - GET /v2/money_management/inbound_transfers/{id}
      - GET /v2/money_management/outbound_payments
      - GET /v2/money_management/outbound_payments/{id}
      - GET /v2/money_management/outbound_setup_intents
      - GET /v2/money_management/outbound_setup_intents/{id}
      - GET /v2/money_management/payout_intents
      - GET /v2/money_management/payout_intents/{id}
      - GET /v2/money_management/payout_methods
      - GET /v2/money_management/payout_methods/{id}
      - GET /v2/money_management/payout_methods_bank_account_spec
      - GET /v2/money_management/received_credits
      - GET /v2/money_management/received_credits/{id}
      - GET /v2/money_management/recipient_verifications/{id}
      - GET /v2/money_management/transaction_entries
      - GET /v2/money_management/transaction_entries/{id}
      - GET /v2/money_management/transactions
      - GET /v2/money_management/transactions/{id}
  bank_accounts:manage:
    effect: admin
    title: Change the bank accounts that money is sent to, and payout schedules
    title_es: Cambiar las cuentas bancarias a las que se envía dinero y los calendarios de pago
    routes:
      - POST /v1/accounts/{id}/external_accounts
      - DELETE /v1/accounts/{accountId}/external_accounts/{id}
      - POST /v1/accounts/{accountId}/external_accounts/{id}
      - POST /v1/balance_settings
      - POST /v1/treasury/financial_accounts
      - POST /v1/treasury/financial_accounts/{id}
      - POST /v1/treasury/financial_accounts/{id}/close
      - POST /v1/treasury/financial_accounts/{id}/features
      - POST /v2/core/vault/gb_bank_accounts
      - POST /v2/core/vault/gb_bank_accounts/{id}/archive
      - POST /v2/core/vault/gb_bank_accounts/{id}/unarchive
      - POST /v2/core/vault/us_bank_accounts
      - POST /v2/core/vault/us_bank_accounts/{id}
      - POST /v2/core/vault/us_bank_accounts/{id}/archive
      - POST /v2/core/vault/us_bank_accounts/{id}/confirm_microdeposits
      - POST /v2/core/vault/us_bank_accounts/{id}/send_microdeposits
      - POST /v2/core/vault/us_bank_accounts/{id}/unarchive
      - POST /v2/money_management/financial_accounts/{id}
      - POST /v2/money_management/financial_addresses
      - POST /v2/money_management/outbound_setup_intents
      - POST /v2/money_management/outbound_setup_intents/{id}
      - POST /v2/money_management/outbound_setup_intents/{id}/cancel
      - POST /v2/money_management/payout_methods/{id}/archive
      - POST /v2/money_management/payout_methods/{id}/unarchive
      - POST /v2/money_management/recipient_verifications
      - POST /v2/money_management/recipient_verifications/{id}/acknowledge
  card_numbers:read:
    effect: mint
    title: Read an issued card, with its number and CVC
    title_es: Leer una tarjeta emitida, con su número y su CVC
    routes:
      - GET /v1/issuing/cards/{id}
  checkout:write:
    effect: write
    title: Create and change Checkout pages and payment links
    title_es: Crear y cambiar páginas de Checkout y enlaces de pago
    arguments: [customer]
    routes:
      - POST /v1/checkout/sessions
      - POST /v1/checkout/sessions/{id}
      - POST /v1/checkout/sessions/{id}/expire
      - POST /v1/payment_links
      - POST /v1/payment_links/{id}
  customers:read:
    effect: read
    title: Read customers and their payment methods
    title_es: Leer clientes y sus métodos de pago
    routes:
      - GET /v1/billing/credit_balance_summary
      - GET /v1/billing/credit_balance_transactions
      - GET /v1/billing/credit_balance_transactions/{id}
      - GET /v1/billing/credit_grants
      - GET /v1/billing/credit_grants/{id}
      - GET /v1/confirmation_tokens/{id}
      - GET /v1/customers
      - GET /v1/customers/search
      - GET /v1/customers/{id}
      - GET /v1/customers/{id}/balance_transactions
      - GET /v1/customers/{customerId}/balance_transactions/{id}
      - GET /v1/customers/{id}/cash_balance
      - GET /v1/customers/{id}/cash_balance_transactions
      - GET /v1/customers/{customerId}/cash_balance_transactions/{id}
      - GET /v1/customers/{id}/payment_methods
      - GET /v1/customers/{customerId}/payment_methods/{id}
      - GET /v1/customers/{id}/sources
      - GET /v1/customers/{customerId}/sources/{id}
      - GET /v1/customers/{id}/tax_ids
      - GET /v1/customers/{customerId}/tax_ids/{id}
      - GET /v1/entitlements/active_entitlements
      - GET /v1/entitlements/active_entitlements/{id}
      - GET /v1/mandates/{id}
      - GET /v1/payment_methods
      - GET /v1/payment_methods/{id}
      - GET /v1/setup_attempts
      - GET /v1/setup_intents
      - GET /v1/setup_intents/{id}
      - GET /v1/sources/{id}
      - GET /v1/sources/{id}/source_transactions
      - GET /v1/tax_ids
      - GET /v1/tax_ids/{id}
      - GET /v1/tokens/{id}
  customers:write:
    effect: write
    title: Create and edit customers, their starting balance and payment methods
    title_es: Crear y editar clientes, su saldo inicial y sus métodos de pago
    arguments: [customer, email]
    says:
      - for: POST /v1/customers
        en: "Create a customer with the address {email}"
        es: "Crear un cliente con la dirección {email}"
      - for: POST /v1/customers/{id}
        en: "Change customer {id}"
        es: "Cambiar el cliente {id}"
    routes:
      - POST /v1/customers
      - POST /v1/customers/{id}
      - POST /v1/customers/{customerId}/balance_transactions/{id}
      - POST /v1/customers/{id}/cash_balance
      - POST /v1/customers/{id}/funding_instructions
      - POST /v1/customers/{id}/sources
      - POST /v1/customers/{customerId}/sources/{id}
      - POST /v1/customers/{customerId}/sources/{id}/verify
      - POST /v1/customers/{id}/tax_ids
      - POST /v1/payment_methods
      - POST /v1/payment_methods/{id}
      - POST /v1/payment_methods/{id}/attach
      - POST /v1/setup_intents
      - POST /v1/setup_intents/{id}
      - POST /v1/setup_intents/{id}/cancel
      - POST /v1/setup_intents/{id}/confirm
      - POST /v1/setup_intents/{id}/verify_microdeposits
      - POST /v1/sources
      - POST /v1/sources/{id}
      - POST /v1/sources/{id}/verify
      - POST /v1/tax_ids
      - POST /v1/tokens
  customers:credit:
    effect: destructive
    title: Change customers' balances and credit
    title_es: Cambiar el saldo y el crédito de clientes
    routes:
      - POST /v1/billing/credit_grants
      - POST /v1/billing/credit_grants/{id}
      - POST /v1/billing/credit_grants/{id}/expire
      - POST /v1/billing/credit_grants/{id}/void
      - POST /v1/customers/{id}/balance_transactions
  customers:delete:
    effect: destructive
    title: Delete customers, and remove their payment methods, discounts and tax IDs
    title_es: Eliminar clientes y quitar sus métodos de pago, descuentos e identificaciones fiscales
    says:
      - for: DELETE /v1/customers/{id}
        en: "Delete customer {id} and cancel their subscriptions"
        es: "Eliminar el cliente {id} y cancelar sus suscripciones"
    routes:
      - DELETE /v1/customers/{id}
      - DELETE /v1/customers/{id}/discount
      - DELETE /v1/customers/{customerId}/sources/{id}
      - DELETE /v1/customers/{customerId}/tax_ids/{id}
      - POST /v1/payment_methods/{id}/detach
      - DELETE /v1/tax_ids/{id}
  disputes:respond:
    effect: destructive
    title: Submit evidence for disputes, or concede them
    title_es: Presentar pruebas en disputas, o darlas por perdidas
    routes:
      - POST /v1/disputes/{id}
      - POST /v1/disputes/{id}/close
      - POST /v1/issuing/disputes
      - POST /v1/issuing/disputes/{id}
      - POST /v1/issuing/disputes/{id}/submit
  events:read:
    effect: read
    title: Read events, which hold copies of any object
    title_es: Leer eventos, que contienen copias de cualquier objeto
    routes:
      - GET /v1/events
      - GET /v1/events/{id}
      - GET /v2/core/events
      - GET /v2/core/events/{id}
  # A webhook's URL is often a secret of the service that it calls.
  webhooks:read:
    effect: admin
    title: See webhooks
    title_es: Ver webhooks
    routes:
      - GET /v1/webhook_endpoints
      - GET /v1/webhook_endpoints/{id}
      - GET /v2/core/event_destinations
      - GET /v2/core/event_destinations/{id}
  files:read:
    effect: read
    title: Read files and their links
    title_es: Leer archivos y sus enlaces
    routes:
      - GET /v1/file_links
      - GET /v1/file_links/{id}
      - GET /v1/files
      - GET /v1/files/{id}
      - {route: "GET https://files.stripe.com/v1/files/{file}/contents", download: true}
  files:write:
    effect: write
    title: Upload files, with a public link if asked
    title_es: Subir archivos, con un enlace público si se pide
    routes:
      - POST https://files.stripe.com/v1/files
  files:share:
    effect: admin
    title: Make public links to files
    title_es: Crear enlaces públicos a archivos
    routes:
      - POST /v1/file_links
      - POST /v1/file_links/{id}
  forwarding:send:
    effect: admin
    title: Forward card details to other processors
    title_es: Reenviar datos de tarjetas a otros procesadores
    arguments: [url, payment_method]
    routes:
      - POST /v1/forwarding/requests
  fraud:read:
    effect: read
    title: See fraud warnings, reviews and block lists
    title_es: Ver avisos de fraude, revisiones y listas de bloqueo
    routes:
      - GET /v1/radar/early_fraud_warnings
      - GET /v1/radar/early_fraud_warnings/{id}
      - GET /v1/radar/value_list_items
      - GET /v1/radar/value_list_items/{id}
      - GET /v1/radar/value_lists
      - GET /v1/radar/value_lists/{id}
      - GET /v1/reviews
      - GET /v1/reviews/{id}
      - GET /v2/signals/account_activities/{id}
      - GET /v2/signals/account_evaluations/{id}
      - GET /v2/signals/account_signals
      - GET /v2/signals/account_signals/{id}
  fraud:manage:
    effect: admin
    title: Approve reviews, assess risk, and change block and allow lists
    title_es: Aprobar revisiones, evaluar riesgos y cambiar listas de bloqueo y de permitidos
    routes:
      - POST /v1/radar/payment_evaluations
      - POST /v1/radar/value_list_items
      - DELETE /v1/radar/value_list_items/{id}
      - POST /v1/radar/value_lists
      - DELETE /v1/radar/value_lists/{id}
      - POST /v1/radar/value_lists/{id}
      - POST /v1/reviews/{id}/approve
      - POST /v2/signals/account_activities
      - DELETE /v2/signals/account_activities/{id}
      - POST /v2/signals/account_evaluations
  identity:read:
    effect: read
    title: Read identity checks and customers' linked bank data
    title_es: Leer verificaciones de identidad y datos bancarios vinculados de clientes
    routes:
      - GET /v1/financial_connections/accounts
      - GET /v1/financial_connections/accounts/{id}
      - GET /v1/financial_connections/accounts/{id}/owners
      - GET /v1/financial_connections/transactions
      - GET /v1/financial_connections/transactions/{id}
      - GET /v1/identity/verification_reports
      - GET /v1/identity/verification_reports/{id}
      - GET /v1/identity/verification_sessions
      - GET /v1/identity/verification_sessions/{id}
  identity:write:
    effect: write
    title: Start identity checks and refresh linked bank data
    title_es: Iniciar verificaciones de identidad y actualizar datos bancarios vinculados
    billable: true
    routes:
      - POST /v1/financial_connections/accounts/{id}/refresh
      - POST /v1/financial_connections/accounts/{id}/subscribe
      - POST /v1/financial_connections/accounts/{id}/unsubscribe
      - POST /v1/identity/verification_sessions
      - POST /v1/identity/verification_sessions/{id}
  identity:delete:
    effect: destructive
    title: Cancel and redact identity checks, and unlink bank accounts
    title_es: Cancelar y suprimir verificaciones de identidad, y desvincular cuentas bancarias
    routes:
      - POST /v1/financial_connections/accounts/{id}/disconnect
      - POST /v1/identity/verification_sessions/{id}/cancel
      - POST /v1/identity/verification_sessions/{id}/redact
  invoices:read:
    effect: read
    title: Read and preview invoices, quotes and credit notes
    title_es: Leer y previsualizar facturas, presupuestos y notas de crédito
    routes:
      - GET /v1/credit_notes
      - GET /v1/credit_notes/preview
      - GET /v1/credit_notes/preview/lines
      - GET /v1/credit_notes/{id}
      - GET /v1/credit_notes/{id}/lines
      - GET /v1/invoice_payments
      - GET /v1/invoice_payments/{id}
      - GET /v1/invoice_rendering_templates
      - GET /v1/invoice_rendering_templates/{id}
      - GET /v1/invoiceitems
      - GET /v1/invoiceitems/{id}
      - GET /v1/invoices
      - POST /v1/invoices/create_preview
      - GET /v1/invoices/search
      - GET /v1/invoices/{id}
      - GET /v1/invoices/{id}/lines
      - GET /v1/quotes
      - GET /v1/quotes/{id}
      - GET /v1/quotes/{id}/computed_upfront_line_items
      - GET /v1/quotes/{id}/line_items
      - {route: "GET https://files.stripe.com/v1/quotes/{id}/pdf", download: true}
  invoices:write:
    effect: write
    title: Draft and edit invoices and quotes, which Stripe may then collect by itself
    title_es: Redactar y editar facturas y presupuestos, que Stripe puede cobrar después por sí solo
    arguments: [customer, amount]
    says:
      - for: POST /v1/invoices
        en: "Create an invoice for customer {customer}"
        es: "Crear una factura para el cliente {customer}"
    routes:
      - POST /v1/credit_notes/{id}
      - POST /v1/invoice_rendering_templates/{id}/archive
      - POST /v1/invoice_rendering_templates/{id}/unarchive
      - POST /v1/invoiceitems
      - POST /v1/invoiceitems/{id}
      - POST /v1/invoices
      - POST /v1/invoices/{id}
      - POST /v1/invoices/{id}/add_lines
      - POST /v1/invoices/{invoiceId}/lines/{id}
      - POST /v1/invoices/{id}/update_lines
      - POST /v1/quotes
      - POST /v1/quotes/{id}
  invoices:delete:
    effect: destructive
    title: Delete, void and write off invoices, and cancel quotes
    title_es: Eliminar, anular y dar por incobrables facturas, y cancelar presupuestos
    routes:
      - DELETE /v1/invoiceitems/{id}
      - DELETE /v1/invoices/{id}
      - POST /v1/invoices/{id}/mark_uncollectible
      - POST /v1/invoices/{id}/remove_lines
      - POST /v1/invoices/{id}/void
      - POST /v1/quotes/{id}/cancel
  invoices:send:
    effect: destructive
    title: Finalize and send invoices and accept quotes, which bills the customer
    title_es: Finalizar y enviar facturas y aceptar presupuestos, lo que factura al cliente
    says:
      - for: POST /v1/invoices/{id}/send
        en: "Send invoice {id} to its customer"
        es: "Enviar la factura {id} a su cliente"
    routes:
      - POST /v1/invoices/{id}/attach_payment
      - POST /v1/invoices/{id}/finalize
      - POST /v1/invoices/{id}/send
      - POST /v1/quotes/{id}/accept
      - POST /v1/quotes/{id}/finalize
  issuing:read:
    effect: read
    title: See issued cards, their holders and spending
    title_es: Ver tarjetas emitidas, sus titulares y sus gastos
    routes:
      - GET /v1/issuing/authorizations
      - GET /v1/issuing/authorizations/{id}
      - GET /v1/issuing/cardholders
      - GET /v1/issuing/cardholders/{id}
      - GET /v1/issuing/cards
      - GET /v1/issuing/disputes
      - GET /v1/issuing/disputes/{id}
      - GET /v1/issuing/personalization_designs
      - GET /v1/issuing/personalization_designs/{id}
      - GET /v1/issuing/physical_bundles
      - GET /v1/issuing/physical_bundles/{id}
      - GET /v1/issuing/tokens
      - GET /v1/issuing/tokens/{id}
      - GET /v1/issuing/transactions
      - GET /v1/issuing/transactions/{id}
  issuing:manage:
    effect: admin
    title: Issue cards, set their limits and approve their spending
    title_es: Emitir tarjetas, fijar sus límites y aprobar sus gastos
    routes:
      - POST /v1/issuing/authorizations/{id}
      - POST /v1/issuing/authorizations/{id}/approve
      - POST /v1/issuing/authorizations/{id}/decline
      - POST /v1/issuing/cardholders
      - POST /v1/issuing/cardholders/{id}
      - POST /v1/issuing/cards
      - POST /v1/issuing/cards/{id}
      - POST /v1/issuing/personalization_designs
      - POST /v1/issuing/personalization_designs/{id}
      - POST /v1/issuing/tokens/{id}
      - POST /v1/issuing/transactions/{id}
  money:move:
    effect: destructive
    title: Send, reverse and cancel payouts, transfers, top-ups and orders
    title_es: Enviar, revertir y cancelar pagos salientes, transferencias, recargas y pedidos
    arguments: [destination, amount, currency]
    says:
      - for: POST /v1/payouts
        en: "Pay out {amount} (in the smallest unit of {currency})"
        es: "Retirar {amount} (en la unidad mínima de {currency})"
      - for: POST /v1/transfers
        en: "Transfer {amount} (in the smallest unit of {currency}) to {destination}"
        es: "Transferir {amount} (en la unidad mínima de {currency}) a {destination}"
    routes:
      - POST /v1/climate/orders
      - POST /v1/climate/orders/{id}
      - POST /v1/climate/orders/{id}/cancel
      - POST /v1/payouts
      - POST /v1/payouts/{id}
      - POST /v1/payouts/{id}/cancel
      - POST /v1/payouts/{id}/reverse
      - POST /v1/topups
      - POST /v1/topups/{id}
      - POST /v1/topups/{id}/cancel
      - POST /v1/transfers
      - POST /v1/transfers/{id}
      - POST /v1/transfers/{id}/reversals
      - POST /v1/transfers/{transferId}/reversals/{id}
      - POST /v1/treasury/credit_reversals
      - POST /v1/treasury/debit_reversals
      - POST /v1/treasury/inbound_transfers
      - POST /v1/treasury/inbound_transfers/{id}/cancel
      - POST /v1/treasury/outbound_payments
      - POST /v1/treasury/outbound_payments/{id}/cancel
      - POST /v1/treasury/outbound_transfers
      - POST /v1/treasury/outbound_transfers/{id}/cancel
      - POST /v2/money_management/inbound_transfers
      - POST /v2/money_management/outbound_payments
      - POST /v2/money_management/outbound_payments/{id}/cancel
      - POST /v2/money_management/payout_intents
      - POST /v2/money_management/payout_intents/{id}
      - POST /v2/money_management/payout_intents/{id}/cancel
      - POST /v2/money_management/payout_intents/{id}/confirm
      - POST /v2/money_management/payout_intents/{id}/refresh_fx_quote
      - POST /v2/money_management/payout_intents/{id}/refresh_recipient_verification
  payments:read:
    effect: read
    title: Read payments, refunds, disputes and Checkout pages
    title_es: Leer pagos, reembolsos, disputas y páginas de Checkout
    routes:
      - GET /v1/charges
      - GET /v1/charges/search
      - GET /v1/charges/{id}
      - GET /v1/charges/{charge}/refunds
      - GET /v1/checkout/sessions
      - GET /v1/checkout/sessions/{id}
      - GET /v1/checkout/sessions/{id}/line_items
      - GET /v1/disputes
      - GET /v1/disputes/{id}
      - GET /v1/forwarding/requests
      - GET /v1/forwarding/requests/{id}
      - GET /v1/payment_attempt_records
      - GET /v1/payment_attempt_records/{id}
      - GET /v1/payment_intents
      - GET /v1/payment_intents/search
      - GET /v1/payment_intents/{id}
      - GET /v1/payment_intents/{id}/amount_details_line_items
      - GET /v1/payment_links
      - GET /v1/payment_links/{id}
      - GET /v1/payment_links/{id}/line_items
      - GET /v1/payment_records
      - GET /v1/payment_records/{id}
      - GET /v1/refunds
      - GET /v1/refunds/{id}
      - GET /v1/three_d_secure/authentications
      - GET /v1/three_d_secure/authentications/{id}
  payments:write:
    effect: write
    title: Edit payments and refunds, authenticate cards, and record payments made elsewhere
    title_es: Editar pagos y reembolsos, autenticar tarjetas y registrar pagos hechos en otro sitio
    routes:
      - POST /v1/application_fees/{feeId}/refunds/{id}
      - POST /v1/charges/{id}
      - POST /v1/payment_intents/{id}
      - POST /v1/payment_records/report_payment
      - POST /v1/payment_records/{id}/report_payment_attempt
      - POST /v1/payment_records/{id}/report_payment_attempt_canceled
      - POST /v1/payment_records/{id}/report_payment_attempt_failed
      - POST /v1/payment_records/{id}/report_payment_attempt_guaranteed
      - POST /v1/payment_records/{id}/report_payment_attempt_informational
      - POST /v1/payment_records/{id}/report_refund
      - POST /v1/refunds/{id}
      - POST /v1/three_d_secure/authentications
      - POST /v1/three_d_secure/authentications/{id}/cancel
      - POST /v1/three_d_secure/authentications/{id}/submit
      - POST /v2/money_management/transactions/{id}
      - POST /v2/money_management/transactions/{id}/refresh_regulatory_receipt
  payments:cancel:
    effect: destructive
    title: Cancel payments and refunds, and void credit notes
    title_es: Cancelar pagos y reembolsos, y anular notas de crédito
    routes:
      - POST /v1/credit_notes/{id}/void
      - POST /v1/payment_intents/{id}/cancel
      - POST /v1/refunds/{id}/cancel
  payments:charge:
    effect: destructive
    title: "Charge customers: create, confirm and capture payments, and pay invoices"
    title_es: "Cobrar a clientes: crear, confirmar y capturar pagos, y pagar facturas"
    arguments: [customer, amount, currency]
    says:
      - for: POST /v1/charges
        en: "Create a payment of {amount} (in the smallest unit of {currency}) from customer {customer}"
        es: "Crear un pago de {amount} (en la unidad mínima de {currency}) del cliente {customer}"
      - for: POST /v1/payment_intents
        en: "Create a payment of {amount} (in the smallest unit of {currency}) from customer {customer}"
        es: "Crear un pago de {amount} (en la unidad mínima de {currency}) del cliente {customer}"
      - for: POST /v1/charges
        en: "Create a payment of {amount} (in the smallest unit of {currency})"
        es: "Crear un pago de {amount} (en la unidad mínima de {currency})"
      - for: POST /v1/payment_intents
        en: "Create a payment of {amount} (in the smallest unit of {currency})"
        es: "Crear un pago de {amount} (en la unidad mínima de {currency})"
    routes:
      - POST /v1/charges
      - POST /v1/charges/{id}/capture
      - POST /v1/invoices/{id}/pay
      - POST /v1/payment_intents
      - POST /v1/payment_intents/{id}/apply_customer_balance
      - POST /v1/payment_intents/{id}/capture
      - POST /v1/payment_intents/{id}/confirm
      - POST /v1/payment_intents/{id}/increment_authorization
      - POST /v1/payment_intents/{id}/verify_microdeposits
      - POST /v1/terminal/readers/{id}/confirm_payment_intent
      - POST /v1/terminal/readers/{id}/process_payment_intent
  products:read:
    effect: read
    title: Read products, prices, coupons and shipping rates
    title_es: Leer productos, precios, cupones y tarifas de envío
    routes:
      - GET /v1/coupons
      - GET /v1/coupons/{id}
      - GET /v1/entitlements/features
      - GET /v1/entitlements/features/{id}
      - GET /v1/plans
      - GET /v1/plans/{id}
      - GET /v1/prices
      - GET /v1/prices/search
      - GET /v1/prices/{id}
      - GET /v1/product_catalog/trial_offers
      - GET /v1/product_catalog/trial_offers/{id}
      - GET /v1/products
      - GET /v1/products/search
      - GET /v1/products/{id}
      - GET /v1/products/{id}/features
      - GET /v1/products/{productId}/features/{id}
      - GET /v1/promotion_codes
      - GET /v1/promotion_codes/{id}
      - GET /v1/shipping_rates
      - GET /v1/shipping_rates/{id}
      - GET /v2/commerce/product_catalog/imports
      - GET /v2/commerce/product_catalog/imports/{id}
  products:write:
    effect: write
    title: Create and edit products, prices, coupons and shipping rates
    title_es: Crear y editar productos, precios, cupones y tarifas de envío
    arguments: [product, name]
    says:
      - for: POST /v1/products
        en: "Create the product {name}"
        es: "Crear el producto {name}"
    routes:
      - POST /v1/coupons
      - POST /v1/coupons/{id}
      - POST /v1/entitlements/features
      - POST /v1/entitlements/features/{id}
      - POST /v1/plans
      - POST /v1/plans/{id}
      - POST /v1/prices
      - POST /v1/prices/{id}
      - POST /v1/product_catalog/trial_offers
      - POST /v1/product_catalog/trial_offers/{id}
      - POST /v1/products
      - POST /v1/products/{id}
      - POST /v1/products/{id}/features
      - POST /v1/promotion_codes
      - POST /v1/promotion_codes/{id}
      - POST /v1/shipping_rates
      - POST /v1/shipping_rates/{id}
      - POST /v2/commerce/product_catalog/imports
  products:delete:
    effect: destructive
    title: Delete products, plans and coupons
    title_es: Eliminar productos, planes y cupones
    routes:
      - DELETE /v1/coupons/{id}
      - DELETE /v1/plans/{id}
      - DELETE /v1/products/{id}
      - DELETE /v1/products/{productId}/features/{id}
  refunds:create:
    effect: destructive
    title: Refund payments and fees, and issue credit notes
    title_es: Reembolsar pagos y comisiones, y emitir notas de crédito
    arguments: [charge, payment_intent, invoice, amount]
    says:
      - for: POST /v1/refunds
        en: "Refund {amount} (in the currency's smallest unit) of payment {payment_intent}"
        es: "Reembolsar {amount} (en la unidad mínima de la moneda) del pago {payment_intent}"
      - for: POST /v1/refunds
        en: "Refund {amount} (in the currency's smallest unit) of charge {charge}"
        es: "Reembolsar {amount} (en la unidad mínima de la moneda) del cargo {charge}"
      - for: POST /v1/refunds
        en: "Refund payment {payment_intent}"
        es: "Reembolsar el pago {payment_intent}"
      - for: POST /v1/refunds
        en: "Refund charge {charge}"
        es: "Reembolsar el cargo {charge}"
    routes:
      - POST /v1/application_fees/{id}/refunds
      - POST /v1/charges/{charge}/refunds
      - POST /v1/credit_notes
      - POST /v1/refunds
      - POST /v1/terminal/readers/{id}/refund_payment
  reports:read:
    effect: read
    title: Read reports and scheduled queries
    title_es: Leer informes y consultas programadas
    routes:
      - GET /v1/reporting/report_runs
      - GET /v1/reporting/report_runs/{id}
      - GET /v1/reporting/report_types
      - GET /v1/reporting/report_types/{id}
      - GET /v1/sigma/scheduled_query_runs
      - GET /v1/sigma/scheduled_query_runs/{id}
  reports:run:
    effect: write
    title: Run reports
    title_es: Generar informes
    routes:
      - POST /v1/reporting/report_runs
  secrets:read:
    effect: mint
    title: Read and set the secrets of Stripe apps
    title_es: Leer y fijar los secretos de las aplicaciones de Stripe
    routes:
      - GET /v1/apps/secrets
      - POST /v1/apps/secrets
      - GET /v1/apps/secrets/find
  sessions:create:
    effect: mint
    title: Make keys, sessions and sign-in links for accounts, customers and readers
    title_es: Crear claves, sesiones y enlaces de acceso para cuentas, clientes y lectores
    arguments: [account, customer]
    routes:
      - POST /v1/account_links
      - POST /v1/account_sessions
      - POST /v1/accounts/{id}/login_links
      - POST /v1/billing_portal/sessions
      - POST /v1/customer_sessions
      - POST /v1/ephemeral_keys
      - POST /v1/financial_connections/sessions
      - GET /v1/financial_connections/sessions/{id}
      - POST /v1/terminal/connection_tokens
      - POST /v1/terminal/onboarding_links
      - POST /v2/billing/meter_event_session
      - POST /v2/core/account_links
      - POST /v2/core/claimable_sandboxes
      - GET /v2/core/claimable_sandboxes/{id}
      - POST /v2/core/claimable_sandboxes/{id}/renew_onboarding_link
      - POST https://connect.stripe.com/oauth/token
  settings:read:
    effect: read
    title: See settings and reference data
    title_es: Ver ajustes y datos de referencia
    routes:
      - GET /v1/apple_pay/domains
      - GET /v1/apple_pay/domains/{id}
      - GET /v1/apps/installs
      - GET /v1/apps/installs/{id}
      - GET /v1/billing/feedback_options
      - GET /v1/billing/feedback_options/{id}
      - GET /v1/billing_portal/configurations
      - GET /v1/billing_portal/configurations/{id}
      - GET /v1/country_specs
      - GET /v1/country_specs/{id}
      - GET /v1/payment_method_configurations
      - GET /v1/payment_method_configurations/{id}
      - GET /v1/payment_method_domains
      - GET /v1/payment_method_domains/{id}
      - GET /v1/test_helpers/test_clocks
      - GET /v1/test_helpers/test_clocks/{id}
  settings:manage:
    effect: admin
    title: Change apps, payment methods on offer, domains, the portal and tax settings, and revoke keys
    title_es: Cambiar aplicaciones, métodos de pago ofrecidos, dominios, el portal y ajustes fiscales, y revocar claves
    routes:
      - POST /v1/apple_pay/domains
      - DELETE /v1/apple_pay/domains/{id}
      - POST /v1/apps/installs
      - POST /v1/apps/installs/{id}
      - POST /v1/apps/installs/{id}/uninstall
      - POST /v1/apps/secrets/delete
      - POST /v1/billing/feedback_options
      - POST /v1/billing/feedback_options/{id}
      - POST /v1/billing/feedback_options/{id}/deactivate
      - POST /v1/billing_portal/configurations
      - POST /v1/billing_portal/configurations/{id}
      - DELETE /v1/ephemeral_keys/{id}
      - POST /v1/payment_method_configurations
      - POST /v1/payment_method_configurations/{id}
      - POST /v1/payment_method_domains
      - POST /v1/payment_method_domains/{id}
      - POST /v1/payment_method_domains/{id}/validate
      - POST /v1/tax/locations
      - POST /v1/tax/registrations
      - POST /v1/tax/registrations/{id}
      - POST /v1/tax/settings
  subscriptions:read:
    effect: read
    title: Read subscriptions and metered usage
    title_es: Leer suscripciones y consumo medido
    routes:
      - GET /v1/billing/alerts
      - GET /v1/billing/alerts/{id}
      - GET /v1/billing/meters
      - GET /v1/billing/meters/{id}
      - GET /v1/billing/meters/{id}/event_summaries
      - GET /v1/subscription_items
      - GET /v1/subscription_items/{id}
      - GET /v1/subscription_schedules
      - GET /v1/subscription_schedules/{id}
      - GET /v1/subscriptions
      - GET /v1/subscriptions/search
      - GET /v1/subscriptions/{id}
  subscriptions:cancel:
    effect: destructive
    title: Cancel subscriptions, and remove their items and discounts
    title_es: Cancelar suscripciones y quitar sus elementos y descuentos
    says:
      - for: DELETE /v1/subscriptions/{id}
        en: "Cancel subscription {id} now"
        es: "Cancelar ahora la suscripción {id}"
    routes:
      - DELETE /v1/subscription_items/{id}
      - POST /v1/subscription_schedules/{id}/cancel
      - POST /v1/subscription_schedules/{id}/release
      - DELETE /v1/subscriptions/{id}
      - DELETE /v1/subscriptions/{id}/discount
  subscriptions:charge:
    effect: destructive
    title: Start and change subscriptions, which can charge the customer at once
    title_es: Iniciar y cambiar suscripciones, lo que puede cobrar al cliente de inmediato
    arguments: [customer]
    says:
      - for: POST /v1/subscriptions
        en: "Start a subscription for customer {customer}"
        es: "Iniciar una suscripción para el cliente {customer}"
    routes:
      - POST /v1/subscription_items
      - POST /v1/subscription_items/{id}
      - POST /v1/subscription_schedules
      - POST /v1/subscription_schedules/{id}
      - POST /v1/subscriptions
      - POST /v1/subscriptions/{id}
      - POST /v1/subscriptions/{id}/migrate
      - POST /v1/subscriptions/{id}/pause
      - POST /v1/subscriptions/{id}/resume
  tax:read:
    effect: read
    title: Read tax rates, settings and records
    title_es: Leer tipos, ajustes y registros fiscales
    routes:
      - GET /v1/tax/associations/find
      - GET /v1/tax/calculations/{id}
      - GET /v1/tax/calculations/{id}/line_items
      - GET /v1/tax/locations
      - GET /v1/tax/locations/{id}
      - GET /v1/tax/registrations
      - GET /v1/tax/registrations/{id}
      - GET /v1/tax/settings
      - GET /v1/tax/transactions/{id}
      - GET /v1/tax/transactions/{id}/line_items
      - GET /v1/tax_codes
      - GET /v1/tax_codes/{id}
      - GET /v1/tax_rates
      - GET /v1/tax_rates/{id}
  tax:write:
    effect: write
    title: Calculate and record tax, and set tax rates
    title_es: Calcular y registrar impuestos, y fijar sus tipos
    billable: true
    routes:
      - POST /v1/tax/calculations
      - POST /v1/tax/transactions/create_from_calculation
      - POST /v1/tax/transactions/create_reversal
      - POST /v1/tax_rates
      - POST /v1/tax_rates/{id}
  terminal:read:
    effect: read
    title: See card readers and their locations
    title_es: Ver lectores de tarjetas y sus ubicaciones
    routes:
      - GET /v1/terminal/configurations
      - GET /v1/terminal/configurations/{id}
      - GET /v1/terminal/deploy_plans
      - GET /v1/terminal/deploy_plans/{id}
      - GET /v1/terminal/device_asset_versions
      - GET /v1/terminal/device_asset_versions/{id}
      - GET /v1/terminal/device_assets
      - GET /v1/terminal/device_assets/{id}
      - GET /v1/terminal/device_deploy_groups
      - GET /v1/terminal/device_deploy_groups/{id}
      - GET /v1/terminal/locations
      - GET /v1/terminal/locations/{id}
      - GET /v1/terminal/readers
      - GET /v1/terminal/readers/{id}
  terminal:manage:
    effect: admin
    title: Set up, drive and remove card readers
    title_es: Configurar, manejar y quitar lectores de tarjetas
    routes:
      - POST /v1/terminal/configurations
      - DELETE /v1/terminal/configurations/{id}
      - POST /v1/terminal/configurations/{id}
      - POST /v1/terminal/deploy_plans
      - POST /v1/terminal/deploy_plans/{id}/activate
      - POST /v1/terminal/deploy_plans/{id}/advance
      - POST /v1/terminal/deploy_plans/{id}/pause
      - POST /v1/terminal/device_asset_versions
      - POST /v1/terminal/device_asset_versions/{id}
      - POST /v1/terminal/device_asset_versions/{id}/archive
      - POST /v1/terminal/device_asset_versions/{id}/unarchive
      - POST /v1/terminal/device_assets
      - POST /v1/terminal/device_assets/{id}/archive
      - POST /v1/terminal/device_assets/{id}/unarchive
      - POST /v1/terminal/device_deploy_groups
      - DELETE /v1/terminal/device_deploy_groups/{id}
      - POST /v1/terminal/device_deploy_groups/{id}
      - POST /v1/terminal/locations
      - DELETE /v1/terminal/locations/{id}
      - POST /v1/terminal/locations/{id}
      - POST /v1/terminal/readers
      - DELETE /v1/terminal/readers/{id}
      - POST /v1/terminal/readers/{id}
      - POST /v1/terminal/readers/{id}/cancel_action
      - POST /v1/terminal/readers/{id}/collect_inputs
      - POST /v1/terminal/readers/{id}/collect_payment_method
      - POST /v1/terminal/readers/{id}/process_setup_intent
      - POST /v1/terminal/readers/{id}/set_reader_display
  test_data:write:
    effect: write
    title: Simulate events in test mode
    title_es: Simular eventos en el modo de prueba
    routes:
      - POST /v1/test_helpers/confirmation_tokens
      - POST /v1/test_helpers/customers/{id}/fund_cash_balance
      - POST /v1/test_helpers/issuing/authorizations
      - POST /v1/test_helpers/issuing/authorizations/{id}/capture
      - POST /v1/test_helpers/issuing/authorizations/{id}/expire
      - POST /v1/test_helpers/issuing/authorizations/{id}/finalize_amount
      - POST /v1/test_helpers/issuing/authorizations/{id}/fraud_challenges/respond
      - POST /v1/test_helpers/issuing/authorizations/{id}/increment
      - POST /v1/test_helpers/issuing/authorizations/{id}/reverse
      - POST /v1/test_helpers/issuing/cards/{id}/shipping/deliver
      - POST /v1/test_helpers/issuing/cards/{id}/shipping/fail
      - POST /v1/test_helpers/issuing/cards/{id}/shipping/return
      - POST /v1/test_helpers/issuing/cards/{id}/shipping/ship
      - POST /v1/test_helpers/issuing/cards/{id}/shipping/submit
      - POST /v1/test_helpers/issuing/personalization_designs/{id}/activate
      - POST /v1/test_helpers/issuing/personalization_designs/{id}/deactivate
      - POST /v1/test_helpers/issuing/personalization_designs/{id}/reject
      - POST /v1/test_helpers/issuing/transactions/create_force_capture
      - POST /v1/test_helpers/issuing/transactions/create_unlinked_refund
      - POST /v1/test_helpers/issuing/transactions/{id}/refund
      - POST /v1/test_helpers/refunds/{id}/expire
      - POST /v1/test_helpers/terminal/readers/{id}/present_payment_method
      - POST /v1/test_helpers/terminal/readers/{id}/succeed_input_collection
      - POST /v1/test_helpers/terminal/readers/{id}/timeout_input_collection
      - POST /v1/test_helpers/test_clocks
      - POST /v1/test_helpers/test_clocks/{id}/advance
      - POST /v1/test_helpers/treasury/inbound_transfers/{id}/fail
      - POST /v1/test_helpers/treasury/inbound_transfers/{id}/return
      - POST /v1/test_helpers/treasury/inbound_transfers/{id}/succeed
      - POST /v1/test_helpers/treasury/outbound_payments/{id}
      - POST /v1/test_helpers/treasury/outbound_payments/{id}/fail
      - POST /v1/test_helpers/treasury/outbound_payments/{id}/post
      - POST /v1/test_helpers/treasury/outbound_payments/{id}/return
      - POST /v1/test_helpers/treasury/outbound_transfers/{id}
      - POST /v1/test_helpers/treasury/outbound_transfers/{id}/fail
      - POST /v1/test_helpers/treasury/outbound_transfers/{id}/post
      - POST /v1/test_helpers/treasury/outbound_transfers/{id}/return
      - POST /v1/test_helpers/treasury/received_credits
      - POST /v1/test_helpers/treasury/received_debits
      - POST /v2/money_management/test_helpers/financial_addresses/{id}/credit
      - POST /v2/test_helpers/money_management/recipient_verifications
  test_data:delete:
    effect: destructive
    title: Delete test clocks and their customers
    title_es: Eliminar relojes de prueba y sus clientes
    routes:
      - DELETE /v1/test_helpers/test_clocks/{id}
  usage:write:
    effect: write
    title: Report usage to be billed, and set meters and alerts
    title_es: Registrar consumo facturable y definir medidores y alertas
    routes:
      - POST /v1/billing/alerts
      - POST /v1/billing/alerts/{id}/activate
      - POST /v1/billing/alerts/{id}/archive
      - POST /v1/billing/alerts/{id}/deactivate
      - POST /v1/billing/meter_event_adjustments
      - POST /v1/billing/meter_events
      - POST /v1/billing/meters
      - POST /v1/billing/meters/{id}
      - POST /v1/billing/meters/{id}/deactivate
      - POST /v1/billing/meters/{id}/reactivate
      - POST /v2/billing/meter_event_adjustments
      - POST /v2/billing/meter_events
      - POST https://meter-events.stripe.com/v2/billing/meter_event_stream
  webhooks:manage:
    effect: admin
    title: Change and remove webhooks
    title_es: Cambiar y quitar webhooks
    arguments: [url]
    routes:
      - POST /v1/webhook_endpoints
      - DELETE /v1/webhook_endpoints/{id}
      - POST /v1/webhook_endpoints/{id}
      - POST /v2/core/event_destinations
      - DELETE /v2/core/event_destinations/{id}
      - POST /v2/core/event_destinations/{id}
      - POST /v2/core/event_destinations/{id}/disable
      - POST /v2/core/event_destinations/{id}/enable
      - POST /v2/core/event_destinations/{id}/ping
  webhooks:create:
    effect: mint
    title: Create webhooks, which send events elsewhere, and get their signing secrets
    title_es: Crear webhooks, que envían eventos a otro sitio, y obtener sus secretos de firma
    arguments: [url]
    says:
      - for: POST /v1/webhook_endpoints
        en: "Send this account's events to {url}"
        es: "Enviar los eventos de esta cuenta a {url}"
    routes:
      - POST /v1/webhook_endpoints
      - POST /v2/core/event_destinations

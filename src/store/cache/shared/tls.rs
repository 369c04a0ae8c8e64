//! TLS over a socket, which keeps its deadline.

use alloc::sync::Arc;
use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use redis::ConnectionAddr;
use rustls::client::ResolvesClientCert;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::ServerName;
use rustls::sign::CertifiedKey;
use rustls::{ClientConfig, ClientConnection, RootCertStore, SignatureScheme, StreamOwned};

use super::socket::{Socket, Transport};
use crate::error::{Result, error};

/// Sends no client certificate. It is true from when the server asks for one until it replies all the same.
///
/// The server's alert does not tell: it differs between versions of TLS, and a reset can overtake it.
#[derive(Debug, Default)]
struct UnmetRequest(AtomicBool);

impl ResolvesClientCert for UnmetRequest {
    fn resolve(&self, _: &[&[u8]], _: &[SignatureScheme]) -> Option<Arc<CertifiedKey>> {
        self.0.store(true, Relaxed);
        None
    }

    fn has_certs(&self) -> bool {
        false
    }
}

impl UnmetRequest {
    fn explain(&self, cause: io::Error) -> io::Error {
        if !self.0.load(Relaxed) || cause.kind() == io::ErrorKind::TimedOut {
            return cause;
        }
        let message = alloc::format!(
            "the server asked for a client certificate, and nirpack sends none \
             (see `tls-auth-clients` in its settings): {cause}"
        );
        io::Error::new(io::ErrorKind::PermissionDenied, message)
    }
}

pub(super) struct Stream(StreamOwned<ClientConnection, Socket>, Arc<UnmetRequest>);

impl Read for Stream {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let len = self.0.read(bytes).map_err(|cause| self.1.explain(cause))?;
        self.1.0.store(false, Relaxed);
        Ok(len)
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(|cause| self.1.explain(cause))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(|cause| self.1.explain(cause))
    }
}

impl Transport for Stream {
    fn socket(&mut self) -> &mut Socket {
        &mut self.0.sock
    }
}

pub(super) struct Tls(ClientConfig, ServerName<'static>);

impl Tls {
    /// Trusts the platform's certificates, or those in `SSL_CERT_FILE` or `SSL_CERT_DIR`.
    pub(super) fn new(address: &ConnectionAddr) -> Result<Self> {
        let name = match address {
            ConnectionAddr::Tcp(host, _) => host.clone().try_into().ok(),
            _ => None,
        };
        let name = name.ok_or_else(|| error!(Invalid, "not a Redis URL: it names no host"))?;
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        // ring lacks post-quantum ciphers. A program that wants them installs its own provider.
        #[allow(deprecated)]
        let ring = || rustls::crypto::ring::default_provider().into();
        let provider = CryptoProvider::get_default().cloned().unwrap_or_else(ring);
        let config = ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .map_err(|cause| error!(Unsupported, "cannot use TLS: {cause}"))?
            .with_root_certificates(roots)
            .with_no_client_auth();
        Ok(Self(config, name))
    }

    pub(super) fn over(&self, mut socket: Socket) -> io::Result<Stream> {
        let (mut config, request) = (self.0.clone(), Arc::<UnmetRequest>::default());
        config.client_auth_cert_resolver = request.clone();
        let connection = ClientConnection::new(config.into(), self.1.clone());
        let mut connection = connection.map_err(io::Error::other)?;
        let handshake = connection.complete_io(&mut socket);
        handshake.map_err(|cause| request.explain(cause))?;
        Ok(Stream(StreamOwned::new(connection, socket), request))
    }
}

//! Questions to a Linux desktop's portal.

use bevy::tasks::futures_lite::StreamExt;
use zbus::zvariant::OwnedValue;
use zbus::{Connection, Proxy, Result};

async fn portal(interface: &'static str) -> Result<Proxy<'static>> {
    let bus = Connection::session().await?;
    Proxy::new(&bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", interface).await
}

/// It fails where the portal has no file dialog.
pub async fn file_chooser_version() -> Result<u32> {
    portal("org.freedesktop.portal.FileChooser").await?.get_property("version").await
}

/// Tells whether the desktop is light, now and after each change of its settings.
pub async fn follow_colour_scheme(tell: impl Fn(bool)) -> Result<()> {
    const PREFERS_DARK: u32 = 1;
    let settings = portal("org.freedesktop.portal.Settings").await?;
    let mut changes = settings.receive_signal("SettingChanged").await?;
    loop {
        let scheme: OwnedValue = settings.call("Read", &("org.freedesktop.appearance", "color-scheme")).await?;
        tell(scheme.downcast_ref::<u32>()? != PREFERS_DARK);
        if changes.next().await.is_none() {
            return Ok(());
        }
    }
}

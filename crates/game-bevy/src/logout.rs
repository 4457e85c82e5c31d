//! Hearing that Windows is logging out or shutting down.
//!
//! It says so only to a program's top-level windows, and ends the program as soon as they have all answered. winit
//! answers at once and tells nobody, so a hidden window on a thread of its own listens, while the game goes on running.

#![expect(unsafe_code, reason = "winit does not pass WM_ENDSESSION on")]

use std::ptr::{null, null_mut};
use std::sync::OnceLock;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW, WM_ENDSESSION, WNDCLASSW,
};

static HANDLER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Windows waits for `handler` to return, for about five seconds.
pub fn set_handler(handler: impl Fn() + Send + Sync + 'static) {
    if HANDLER.set(Box::new(handler)).is_ok() {
        std::thread::spawn(listen);
    }
}

fn listen() {
    let name = windows_sys::w!("solitaire-game-logout");
    let class = WNDCLASSW { lpfnWndProc: Some(answer), lpszClassName: name, ..WNDCLASSW::default() };
    let mut message = MSG::default();
    // SAFETY: the name is static and ends in a zero, the two structures outlive the calls, and each null is allowed.
    unsafe {
        RegisterClassW(&class);
        let window = CreateWindowExW(0, name, null(), 0, 0, 0, 0, 0, null_mut(), null_mut(), null_mut(), null());
        while !window.is_null() && GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

unsafe extern "system" fn answer(window: HWND, message: u32, wparam: WPARAM, lparam: LPARAM) -> LRESULT {
    // With a `wparam` of zero, the logout has been called off.
    let is_ending = message == WM_ENDSESSION && wparam != 0;
    if is_ending && let Some(handler) = HANDLER.get() {
        handler();
    }
    // SAFETY: the arguments are those that Windows gave.
    unsafe { DefWindowProcW(window, message, wparam, lparam) }
}

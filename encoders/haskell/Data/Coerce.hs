{-# LANGUAGE NoImplicitPrelude #-}

-- Conversions between types that differ only by newtypes.
module Data.Coerce (coerce) where

import Satsy.Prim (primCoerce)

coerce :: a -> b
coerce = primCoerce

{-# LANGUAGE NoImplicitPrelude #-}

-- Mutable variables in ST.
module Data.STRef (STRef, modifySTRef, modifySTRef', newSTRef, readSTRef, writeSTRef) where

import Satsy.ST
